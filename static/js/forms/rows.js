// A morph keeps a row, with its focus and its typing, only if the row keeps its id. Some rows cannot,
// so just before the morph they are given the id that they are about to have.

// In the server's new markup, a row with data-formerly="x" takes over from the placeholder #x, such as
// a set that is drawn before it exists. One with data-keyed-by-text takes over from its old wording.
export function renameRows(fragment) {
  for (const row of fragment.querySelectorAll("[data-formerly], [data-keyed-by-text]")) {
    const old = row.dataset.formerly ? document.getElementById(row.dataset.formerly) : beforeRewording(row);
    if (old) rename(old, row.id);
  }
}

// A row counts as reworded if it stands where another has gone, in a list of unchanged length.
function beforeRewording(row) {
  const rows = [...row.parentElement.children];
  const oldRows = document.getElementById(row.parentElement.id)?.children;
  if (document.getElementById(row.id) || oldRows?.length !== rows.length) return null;
  const old = oldRows[rows.indexOf(row)];
  return rows.some(({ id }) => id === old.id) ? null : old;
}

// The ids inside a row contain the row's own.
function rename(row, id) {
  const oldId = row.id;
  for (const element of [row, ...row.querySelectorAll("[id]")]) element.id = element.id.replace(oldId, id);
}
