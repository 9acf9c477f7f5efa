// canonform list: one name a line, followed by its summary if it has one.

#include "canonform/Profile.h"
#include "registry/Catalog.h"
#include "registry/Spelling.h"
#include "tool/commands/Commands.h"
#include "tool/support/Plugins.h"
#include "llvm/Support/Format.h"

using namespace llvm;

namespace canonform {
namespace {

using Rows = std::vector<std::pair<std::string, std::string>>;

template <typename Entry>
Rows summarize(ArrayRef<Entry> entries, StringRef prefix = "") {
  Rows rows;
  for (const Entry &entry : entries)
    rows.emplace_back(prefix.str() + entry.name, entry.summary);
  return rows;
}

Rows listPatterns(const ToolConfig &tool) {
  Rows rows;
  for (const GroupInfo &group : tool.registry->getGroups())
    for (const PatternInfo &pattern : group.patterns)
      if (!pattern.discover)
        rows.emplace_back(group.publicName(pattern), pattern.summary);
  Catalog catalog(*tool.registry, tool.dialects);
  catalog.loadAll();
  for (std::string &name : catalog.getDialectRewrites())
    rows.emplace_back(std::move(name), "");
  return rows;
}

Rows listProfiles(const ToolConfig &tool) {
  Rows rows;
  for (const NamedProfile &named : tool.registry->getProfiles()) {
    Expected<Profile> profile = loadProfile(named.name, *tool.registry);
    rows.emplace_back(named.name, profile ? profile->description
                                          : toString(profile.takeError()));
  }
  return rows;
}

struct Kind {
  const char *name;
  Rows (*list)(const ToolConfig &);
};

constexpr Kind kKinds[] = {
    {"groups",
     [](const ToolConfig &tool) {
       return summarize(tool.registry->getGroups());
     }},
    {"patterns", listPatterns},
    {"invariants",
     [](const ToolConfig &tool) {
       return summarize(tool.registry->getInvariants());
     }},
    {"errata",
     [](const ToolConfig &tool) {
       return summarize(tool.registry->getErrata(), Erratum::kPrefix);
     }},
    {"profiles", listProfiles},
};

void print(const Rows &rows) {
  size_t width = 0;
  for (const auto &[name, summary] : rows)
    if (!summary.empty())
      width = std::max(width, name.size());
  for (const auto &[name, summary] : rows)
    if (summary.empty())
      outs() << name << "\n";
    else
      outs() << left_justify(name, width + 2) << summary << "\n";
}

} // namespace

ExitCode runList(Invocation &invocation, StringRef overview) {
  cl::opt<std::string> what(
      cl::Positional, cl::desc("groups|patterns|invariants|errata|profiles"),
      cl::cat(getCategory()));
  DialectPluginFlag plugins(invocation.config.dialects);
  if (!invocation.parse(overview))
    return Trouble;
  for (const Kind &kind : kKinds)
    if (what == kind.name) {
      print(kind.list(invocation.config));
      return Fine;
    }
  Names kinds = namesOf(ArrayRef(kKinds));
  return report(toolError(what.empty()
                              ? "say what to list" + adviceFor(what, kinds)
                              : unknownName("list", what, kinds)));
}

} // namespace canonform
