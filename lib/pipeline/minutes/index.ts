export { peopleOf, type UnsureName, unsureNames } from "./people";
export { rewriteMinutes } from "./rewrite";
export { meetingDayOf } from "./sources";
export { writeMinutes } from "./write";
