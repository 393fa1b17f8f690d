/** Making a table, on a server that may want a password first. */

import { keepPassword, keys } from "../device/keys.js";
import { keepTable } from "../device/tables.js";
import { isRefused, request } from "../net/api.js";
import { loadScript } from "../net/files.js";

/**
 * Keeps the table's token, and gives its id.
 * @param {object} body
 * @returns {Promise<string>}
 */
export function createTable(body) {
  return withAnyPassword(async (password) => {
    const { id, token } = await request("tables", { body: { ...body, password } });
    keepTable(id, { token });
    return id;
  });
}

/**
 * @template Answer
 * @param {(password: string | undefined) => Promise<Answer>} action
 * @returns {Promise<Answer>}
 */
export async function withAnyPassword(action) {
  const create = async (/** @type {string | undefined} */ password) => {
    const answer = await action(password);
    if (password) keepPassword(password);
    return answer;
  };
  try {
    return await create(keys().password);
  } catch (error) {
    if (!isRefused(error, "password_needed", "wrong_password")) throw error;
    const { withPassword } = await loadScript(() => import("./password.js"));
    return (await withPassword(create)) ?? Promise.reject(error);
  }
}
