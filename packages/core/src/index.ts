export { type ErrorCode, QueenstoneError } from "./error.js";
