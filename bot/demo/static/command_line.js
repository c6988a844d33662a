// Reads a line such as "/play opponents: 5 level: easy", and says what could come next.

/** The command that the line names, its options' text by name, and the option being typed. */
export function parse(line, commands) {
  const typed = line.slice(1).trimStart();
  const command = commands.find(({ name }) => `${typed} `.toLowerCase().startsWith(`${name} `));
  if (!command) return { typed };
  const known = command.options.map(({ name }) => name).join("|") || "(?!)";
  const [unnamed, ...named] = typed.slice(command.name.length).split(new RegExp(`\\s(${known}):`));
  // Words with no option's name before them are for the first option.
  if (unnamed.trim() && command.options.length) named.unshift(command.options[0].name, unnamed);
  const values = {};
  for (let index = 0; index < named.length; index += 2) values[named[index]] = named[index + 1].trim();
  const option = command.options.find(({ name }) => name === named.at(-2));
  return { typed, command, values, option, unnamed: unnamed.trim() };
}

const has = (text, part) => text.toLowerCase().includes(part.toLowerCase());

/** With the name of the next option that it needs, if any, ready for its value. */
export function withRequired(line, commands) {
  const { command, values } = parse(line, commands);
  const needed = command.options.find(({ name, required }) => required && !(name in values));
  return `${line.trimEnd()} ${needed ? `${needed.name}: ` : ""}`;
}

/**
 * A title, and rows that each hold the `line` that choosing them gives. `eager` means that Enter
 * takes the first row. A row with `file` opens the file chooser instead.
 * `complete(command, option, text)` asks the bot for an option's choices.
 */
export async function suggest(line, commands, complete) {
  const { typed, command, values, option, unnamed } = parse(line, commands);
  if (!command || typed.length === command.name.length) {
    const early = ({ name }) => (name === typed ? 2 : Number(name.startsWith(typed.toLowerCase())));
    const found = commands.filter(({ name }) => has(name, typed)).sort((a, b) => early(b) - early(a));
    const rows = found.map(({ name, about }) => {
      return { name: `/${name}`, about, line: withRequired(`/${name}`, commands) };
    });
    return { title: "Commands", rows, eager: !command };
  }

  const value = option ? values[option.name] : "";
  const word = line.match(/\S*$/)[0];
  const before = (end) => line.trimEnd().slice(0, line.trimEnd().length - end.length).trimEnd();
  const startsOption = !option || (value && !word) || value !== word || value === unnamed;
  const options = command.options
    .filter(({ name }) => startsOption && name.startsWith(word))
    .filter(({ name }) => !(name in values) || (name === option.name && word && word === unnamed))
    .map(({ name, about }) => ({ name, about, line: `${before(word)} ${name}: ` }));
  if (!option || (value && options.length) || (value && !word)) {
    return { title: `Options of /${command.name}`, rows: options, eager: false };
  }

  if (option.file) {
    const rows = [{ name: value ? "Choose another file…" : "Choose a file…", file: true }];
    return { title: `${option.name}: ${option.about}`, rows, eager: !value };
  }

  const choices = option.autocomplete
    ? await complete(command.name, option.name, value)
    : option.choices.filter((name) => has(name, value)).map((name) => ({ name, value: name }));
  const rows = choices.map((choice) => {
    return { name: choice.name, line: withRequired(`${before(value)} ${choice.value}`, commands) };
  });
  const exact = choices.some(({ name }) => name.toLowerCase() === value.toLowerCase());
  return { title: `${option.name}: ${option.about}`, rows, eager: !exact && !(option.autocomplete && value) };
}
