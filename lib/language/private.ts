const HEALTH_OR_FAMILY =
  /生病|病假|住院|手术|发烧|感冒|看病|[去在跑]医院|急诊|输液|复查身体|身体不[适舒好]|抑郁|怀孕|产检|产假|陪产|婚假|丧假|离婚|去世|家里(?:有|出|的)了?点?急?事|(?:孩子|小孩|老人|父母|[爸妈]|父亲|母亲|爱人|老婆|老公|媳妇).{0,4}(?:病|院|照顾|接送)|(?:照顾|陪|接送?)(?:孩子|小孩|老人|父母|家人)|\b(?:sick|ill|illness|in hospital|surgery|pregnan\w+|[mp]aternity|funeral|divorce|bereavement|doctor's|family (?:emergency|matter|issue)|(?:his|her|my) (?:wife|husband|kids?|son|daughter|mother|father))\b/i;

export const CRITICISM =
  /批评|[得要]说说?你|说你两句|下不为例|不像话|不应该啊|太不[应负认]|不负责任|态度[有不]|敷衍|很失望|不满意你|你怎么(?:又|老|总)|\b(?:unacceptable|not acceptable|disappointed (?:in|with) you|not good enough|sloppy|careless|(?:can't|must not|mustn't) happen again)\b/i;

/** Whether the words may blame someone, or tell of their health or family. */
export const soundsPrivate = (text: string): boolean => HEALTH_OR_FAMILY.test(text) || CRITICISM.test(text);
