// Streamlit sends a component's script and styles again with each lot of data, and a room asks for
// data all the time. So this is the component, and it is mounted twice: once to be given the
// table's script and styles, and once to pass each lot of data on to that script.

let deliver;
const script = new Promise((resolve) => (deliver = resolve));
let given;

export default function (component) {
  const { js, css, text } = component.data;
  if (!js) {
    const drawn = script.then((table) => table.default({ ...component, data: JSON.parse(text) }));
    return () => drawn.then((close) => close());
  }
  // A different script means that the server came back upgraded.
  if (given && given !== js) location.reload();
  if (given) return;
  given = js;
  document.body.append(Object.assign(document.createElement("style"), { textContent: css }));
  deliver(import(URL.createObjectURL(new Blob([js], { type: "text/javascript" }))));
}
