// canonform explain NAME: as text, or as Markdown for the reference pages.

#include "tool/commands/Commands.h"
#include "tool/commands/Explanation.h"
#include "tool/support/Plugins.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace canonform {

static std::string describeValues(const OptionInfo &option) {
  std::string values;
  switch (option.kind) {
  case OptionInfo::Kind::Flag:
    values = "true or false";
    break;
  case OptionInfo::Kind::Count:
    values = "a whole number";
    break;
  case OptionInfo::Kind::Choice:
    values = join(option.choices, ", ");
    break;
  case OptionInfo::Kind::Ops:
    values = "op names or globs";
    break;
  case OptionInfo::Kind::Dialects:
    values = "dialect names";
    break;
  }
  return values + (option.defaultValue
                       ? "; default " + toString(*option.defaultValue)
                       : "; required");
}

/// Fills each line of `text` to 80 columns.
static void printWrapped(StringRef text, unsigned indent) {
  for (StringRef line : split(text, '\n')) {
    size_t column = 0;
    for (StringRef word : split(line, ' ')) {
      if (column && column + 1 + word.size() > 80) {
        outs() << "\n";
        column = 0;
      }
      unsigned gap = column ? 1 : indent;
      outs().indent(word.empty() && !column ? 0 : gap) << word;
      column += gap + word.size();
    }
    outs() << "\n";
  }
}

static void printText(const Explanation &explanation) {
  outs() << explanation.name << " (" << explanation.kind << ")\n\n";
  printWrapped(explanation.summary, 0);
  if (!explanation.details.empty())
    printWrapped("\n" + explanation.details, 0);
  if (!explanation.facts.empty() || !explanation.options.empty())
    outs() << "\n";
  for (const auto &[title, text] : explanation.facts)
    printWrapped((Twine(title) + ": " + text).str(), 0);
  for (const OptionInfo &option : explanation.options) {
    outs() << "Option " << option.name << " (" << describeValues(option)
           << ")\n";
    printWrapped(option.summary, 2);
  }
  for (const auto &[title, text] : explanation.listings) {
    outs() << "\n" << title << ":\n";
    for (StringRef line : split(StringRef(text).rtrim(), '\n'))
      outs() << "  " << line << "\n";
  }
}

static void printMarkdown(const Explanation &explanation) {
  outs() << (explanation.kind == "pattern" ? "### " : "## ") << explanation.name
         << "\n\n"
         << explanation.summary << "\n\n";
  if (!explanation.details.empty())
    outs() << explanation.details << "\n\n";
  for (const auto &[title, text] : explanation.facts)
    outs() << "- " << title << ": `" << text << "`\n";
  for (const OptionInfo &option : explanation.options)
    outs() << "- Option `" << option.name << "` (" << describeValues(option)
           << "): " << option.summary << "\n";
  if (!explanation.facts.empty() || !explanation.options.empty())
    outs() << "\n";
  for (const auto &[title, text] : explanation.listings)
    outs() << title << ":\n\n```\n" << StringRef(text).rtrim() << "\n```\n\n";
}

ExitCode runExplain(Invocation &invocation, StringRef overview) {
  cl::list<std::string> names(cl::Positional, cl::OneOrMore,
                              cl::desc("NAME..."), cl::cat(getCategory()));
  cl::opt<bool> markdown("markdown", cl::desc("Print Markdown"),
                         cl::cat(getCategory()));
  DialectPluginFlag plugins(invocation.config.dialects);
  if (!invocation.parse(overview))
    return Trouble;

  ListSeparator blankLine("\n");
  for (const std::string &name : names) {
    Expected<std::vector<Explanation>> found = explain(name, invocation.config);
    if (!found)
      return report(found.takeError());
    for (const Explanation &explanation : *found) {
      if (markdown) {
        // The manual has a page of its own on the profiles.
        if (explanation.kind != "built-in profile" || found->size() == 1)
          printMarkdown(explanation);
        continue;
      }
      outs() << blankLine;
      printText(explanation);
    }
  }
  return Fine;
}

} // namespace canonform
