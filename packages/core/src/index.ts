export { type ErrorCode, QueenstoneError, quote } from "./error.js";
