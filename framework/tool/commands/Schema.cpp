// canonform schema: the JSON Schema of a profile, for editors.

#include "plan/Settings.h"
#include "registry/Spelling.h"
#include "rules/RuleGroup.h"
#include "tool/commands/Commands.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

using namespace llvm;
using json::Array;
using json::Object;

namespace canonform {
namespace {

Object text() { return Object{{"type", "string"}}; }

Object count() { return Object{{"type", "integer"}, {"minimum", 0}}; }

Object anyOf(Array choices) { return Object{{"anyOf", std::move(choices)}}; }

Object described(Object schema, StringRef description) {
  schema["description"] = description.str();
  return schema;
}

/// As the reader takes it: a list, one item alone, or nothing.
Object listOf(Object item) {
  return anyOf(
      Array{Object{{"type", Array{"array", "null"}}, {"items", Object(item)}},
            std::move(item)});
}

Object mappingOf(Object properties, const Names &required = {}) {
  Object schema{{"type", Array{"object", "null"}},
                {"properties", std::move(properties)},
                {"additionalProperties", false}};
  if (!required.empty())
    schema["required"] = required;
  return schema;
}

Object reference(StringRef name) {
  return Object{{"$ref", "#/definitions/" + name.str()}};
}

Object schemaOf(const OptionInfo &option) {
  switch (option.kind) {
  case OptionInfo::Kind::Flag:
    return Object{{"type", "boolean"}};
  case OptionInfo::Kind::Count:
    if (const std::string *word = findWordDefault(option))
      return anyOf(Array{count(), Object{{"const", *word}}});
    return count();
  case OptionInfo::Kind::Choice:
    return Object{{"enum", option.choices}};
  case OptionInfo::Kind::Ops:
  case OptionInfo::Kind::Dialects:
    return listOf(text());
  }
  llvm_unreachable("unknown kind of option");
}

Object schemaOf(ArrayRef<OptionInfo> options) {
  Object properties;
  Names required;
  for (const OptionInfo &option : options) {
    properties[option.name] = described(schemaOf(option), option.summary);
    if (!option.defaultValue)
      required.push_back(option.name);
  }
  return mappingOf(std::move(properties), required);
}

/// `NAME`, or `NAME: OPTIONS`.
template <typename Entry, typename GetOptions>
Object selectionOf(ArrayRef<Entry> entries, GetOptions getOptions) {
  Object withOptions;
  for (const Entry &entry : entries) {
    std::vector<OptionInfo> options = getOptions(entry);
    Array forms{schemaOf(options)};
    if (!options.empty())
      forms.push_back(schemaOf(options.front()));
    withOptions[entry.name] = described(anyOf(std::move(forms)), entry.summary);
  }
  return anyOf(Array{Object{{"enum", namesOf(entries)}},
                     mappingOf(std::move(withOptions))});
}

Object bodyProperties(const Registry &registry) {
  Object body;
  auto add = [&](const char *key, Object item, StringRef description) {
    body[key] = described(listOf(std::move(item)), description);
  };
  add("groups", reference("group"), "The pattern groups to run.");
  add("disable", text(),
      "Names or globs of patterns, folds, groups and invariants to turn off.");
  add("enable", text(), "Names or globs to exempt from `disable`.");
  add("establish", Object{{"enum", namesOf(registry.getInvariants())}},
      "Invariants to reach, by whichever patterns establish them, and check.");
  add("invariants", reference("invariant"), "Checked on the output.");
  add("requires", reference("invariant"), "Checked on the input.");
  add("never-introduce", text(),
      "Ops of which the output has no more than the input.");
  add("preserve-attributes", text(),
      "Discardable attributes that a rebuilt op keeps.");
  std::vector<OptionInfo> fileOptions = getRuleFileOptionInfos();
  add("rules",
      anyOf(
          Array{text(), Object{{"type", "object"},
                               {"additionalProperties",
                                anyOf(Array{schemaOf(fileOptions),
                                            schemaOf(fileOptions.front())})}}}),
      "Files of PDLL or PDL patterns, relative to this file.");
  body["driver"] = reference("driver");
  body["name"] = text();
  body["description"] = text();
  return body;
}

Object schemaOfProfile(const Registry &registry) {
  Object top = bodyProperties(registry);
  top["version"] = Object{{"const", kProfileVersion}};
  top["extends"] = described(
      listOf(anyOf(
          Array{Object{{"enum", namesOf(registry.getProfiles())}}, text()})),
      "Built-in names, or paths relative to this file.");
  top["phases"] =
      described(listOf(reference("phase")), "Bodies that run in order.");

  Object schema = mappingOf(std::move(top), {"version"});
  schema["$schema"] = "http://json-schema.org/draft-07/schema#";
  schema["title"] = "Canonform profile";
  schema["type"] = "object";
  schema["definitions"] = Object{
      {"group", selectionOf(registry.getGroups(),
                            [](const GroupInfo &one) { return one.options; })},
      {"invariant", selectionOf(registry.getInvariants(), getOptionInfos)},
      {"driver", schemaOf(getDriverOptionInfos())},
      {"phase", mappingOf(bodyProperties(registry), {"name"})}};
  return schema;
}

} // namespace

ExitCode runSchema(Invocation &invocation, StringRef overview) {
  if (!invocation.parse(overview))
    return Trouble;
  outs() << formatv("{0:2}\n",
                    json::Value(schemaOfProfile(*invocation.config.registry)));
  return Fine;
}

} // namespace canonform
