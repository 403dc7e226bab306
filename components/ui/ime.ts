/** Whether a key belongs to an input method. Safari ends composition before keydown, and says so only by code 229. */
export const isComposing = (event: KeyboardEvent): boolean => event.isComposing || event.keyCode === 229;
