// The box under a channel, for chat and for slash commands.

import { parse, suggest, withRequired } from "./command_line.js";
import { el } from "./dom.js";

const LARGEST_FILE = 20 * 2 ** 20; // Discord's own limit.

/** Resolves to nothing if the file can't be read. */
function base64(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result?.replace(/^[^,]*,?/, ""));
    reader.readAsDataURL(file);
  });
}

export class CommandBox {
  commands = [];
  #file;
  #rows = [];
  #current = -1;
  #asked = 0;

  /** `send` takes a request for this channel, and resolves to the answer. */
  constructor(label, send) {
    this.send = send;
    this.input = el("input", {
      placeholder: `Message ${label}, or type /`,
      "aria-label": `Message ${label}`,
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: "false",
      maxlength: 2000,
    });
    this.popup = el("div.suggestions", { role: "listbox", hidden: true });
    const slash = el("button.slash", { type: "button", "aria-label": "Commands" }, "/");
    const submit = el("button.send", { "aria-label": "Send" });
    this.chooser = el("input", { type: "file" });
    this.chooser.onchange = () => this.#attach();
    this.node = el("form.command-box", {}, this.popup, slash, this.input, submit);

    slash.onclick = () => this.#write(this.input.value === "/" ? "" : "/");
    this.input.oninput = this.input.onfocus = () => this.#suggest();
    this.input.onblur = () => this.#show();
    this.input.onkeydown = (event) => this.#key(event);
    this.node.onmousedown = (event) => {
      if (event.target !== this.input) event.preventDefault(); // The input keeps the focus.
    };
    this.node.onsubmit = (event) => {
      event.preventDefault();
      this.#submit();
    };
  }

  /** Types the command, ready to send or to be given its options. */
  begin(name) {
    const known = parse(`/${name}`, this.commands).command;
    this.#write(known ? withRequired(`/${name}`, this.commands) : `/${name}`);
  }

  #write(line) {
    this.input.value = line;
    this.input.focus();
    this.input.scrollLeft = this.input.scrollWidth;
    this.#suggest();
  }

  #choose({ line, file }) {
    if (file) this.chooser.click();
    else this.#write(line);
  }

  /** Puts the chosen file's name in the line, as the value of the option being typed. */
  #attach() {
    const [file] = this.chooser.files;
    const { option, values } = parse(this.input.value, this.commands);
    if (!file || !option?.file) return;
    this.chooser.value = ""; // Or choosing the same file again would be no change.
    if (file.size > LARGEST_FILE) return this.#show({ error: "Discord takes files of up to 20 MB." });
    this.#file = file;
    const line = this.input.value.trimEnd();
    this.#write(`${line.slice(0, line.length - values[option.name].length).trimEnd()} ${file.name}`);
  }

  async #suggest() {
    const line = this.input.value;
    this.#show();
    if (!line.startsWith("/")) return;
    const asked = this.#asked;
    const found = await suggest(line, this.commands, async (command, option, text) => {
      return (await this.send({ do: "complete", command, option, text })).choices ?? [];
    });
    if (asked === this.#asked) this.#show(found);
  }

  /** With nothing, hides the list. */
  #show({ title, rows = [], eager, error } = {}) {
    this.#asked += 1;
    this.#rows = rows;
    const nodes = rows.map((choice) => {
      const { name, about } = choice;
      const row = el("div.option", { role: "option" }, el("b", {}, name), about && el("small", {}, about));
      row.onclick = () => this.#choose(choice);
      return row;
    });
    const heading = error ? el("p.failure", { role: "alert" }, error) : el("p", {}, title);
    this.popup.replaceChildren(heading, ...nodes);
    this.popup.hidden = !title && !error;
    this.#highlight(eager && rows.length ? 0 : -1);
  }

  #highlight(index) {
    this.#current = index;
    this.popup.querySelectorAll(".option").forEach((row, at) => {
      row.ariaSelected = at === index;
      if (at === index) row.scrollIntoView({ block: "nearest" });
    });
  }

  #key(event) {
    const count = this.#rows.length;
    if (event.key === "Escape") return this.#show();
    if (!count) return;
    if (event.key === "ArrowDown") this.#highlight((this.#current + 1) % count);
    else if (event.key === "ArrowUp") this.#highlight((this.#current > 0 ? this.#current : count) - 1);
    else if (event.key === "Tab") this.#choose(this.#rows[Math.max(this.#current, 0)]);
    else if (event.key === "Enter" && this.#current >= 0) this.#choose(this.#rows[this.#current]);
    else return;
    event.preventDefault();
  }

  async #submit() {
    const line = this.input.value.trim();
    if (!line) return;
    let request = { do: "say", text: line };
    if (line.startsWith("/")) {
      const { command, values } = parse(line, this.commands);
      if (!command) return this.#show({ error: `There is no ${line} here. Type / to see the commands.` });
      if (command.options.some(({ name, required }) => required && !values[name])) {
        return this.#write(withRequired(line, this.commands));
      }
      const options = Object.fromEntries(Object.entries(values).filter(([, text]) => text));
      request = { do: "run", command: command.name, options, files: {} };
      const attached = command.options.find(({ name, file }) => file && name in values)?.name;
      if (attached) {
        if (values[attached] !== this.#file?.name.trim()) return this.chooser.click();
        request.files[attached] = await base64(this.#file);
      }
    }
    this.#write("");
    const { error } = await this.send(request);
    if (!error) return;
    this.input.value ||= line;
    this.#show({ error });
  }
}
