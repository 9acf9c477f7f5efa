#include "rules/RuleGroup.h"
#include "plan/Settings.h"
#include "rules/Pdll.h"
#include "rules/RulePattern.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace canonform {
namespace {

constexpr Compatibility kCompatibilities[] = {Compatibility::NeedsFixpoint,
                                              Compatibility::SingleShot,
                                              Compatibility::Either};

/// What `PhasePlan::rules` points to.
struct RuleGroup : GroupInfo {
  std::vector<PdlRule> rules;
};

std::vector<const PdlRule *> rulesOf(const Plan &plan) {
  std::vector<const PdlRule *> rules;
  for (const PhasePlan &phase : plan.phases)
    if (const auto *group = static_cast<const RuleGroup *>(phase.rules.get()))
      append_range(rules, make_pointer_range(group->rules));
  return rules;
}

void resolvePath(Word &word) {
  if (sys::path::is_absolute(word.text))
    return;
  SmallString<128> path(sys::path::parent_path(word.position.file));
  sys::path::append(path, word.text);
  word.text = path.str();
}

/// With their paths resolved. A file that is listed again keeps its place, and
/// takes the later options.
std::vector<Selection> mergeFiles(ArrayRef<Selection> listed) {
  std::vector<Selection> files;
  for (Selection file : listed) {
    resolvePath(file.name);
    for (OptionSetting &setting : file.options)
      if (setting.key.text == "include")
        for_each(setting.values, resolvePath);
    auto same = find_if(files, [&](const Selection &earlier) {
      return sys::fs::equivalent(earlier.name.text, file.name.text);
    });
    if (same == files.end())
      files.push_back(std::move(file));
    else
      append_range(same->options, file.options);
  }
  return files;
}

Expected<std::vector<PdlRule>> readFile(const Word &file,
                                        const Names &includeFolders) {
  const auto &[path, position] = file;
  if (sys::fs::exists(path) && !sys::fs::is_regular_file(path))
    return errorAt(position, "'" + path + "' is not a file of rules");
  auto buffer = MemoryBuffer::getFile(path);
  if (!buffer)
    return errorAt(position, "cannot read the rules '" + path +
                                 "': " + buffer.getError().message());
  if (sys::path::extension(path) != ".pdll")
    return readRules((*buffer)->getBuffer(), path);
  Expected<std::string> pdl = compilePdll(file, includeFolders);
  if (!pdl)
    return pdl.takeError();
  return readRules(*pdl, path);
}

/// The listed ops that the rule creates, unless it removes as many.
Names findRaisedOps(const PdlRule &rule, const Globs &unwanted) {
  auto isUnwanted = [&](StringRef op) { return unwanted.matches(op); };
  if (count_if(rule.created, isUnwanted) <= count_if(rule.removed, isUnwanted))
    return {};
  return rule.created;
}

PatternInfo describe(const PdlRule &rule, const Options &options,
                     const Globs &unwanted) {
  PatternInfo info;
  info.name = rule.name;
  info.summary = "A rule in " + rule.position.file + ".";
  for (Compatibility compatibility : kCompatibilities)
    if (toString(compatibility) == options.getChoice("compatibility"))
      info.compatibility = compatibility;
  info.behavior = [raised = findRaisedOps(rule, unwanted)](const Options &) {
    Behavior behavior;
    behavior.raises = raised;
    return behavior;
  };
  info.populate = [rule](mlir::RewritePatternSet &patterns, const Options &) {
    addRulePattern(rule, patterns);
  };
  return info;
}

Error refuseNamesakes(ArrayRef<PdlRule> rules) {
  StringMap<const SourcePosition *> places;
  for (const PdlRule &rule : rules)
    if (auto [first, isNew] = places.try_emplace(rule.name, &rule.position);
        !isNew)
      return errorAt(rule.position, "there is already a rule named '" +
                                        rule.name + "', at " +
                                        first->second->file + ":" +
                                        Twine(first->second->line));
  return Error::success();
}

} // namespace

std::vector<OptionInfo> getRuleFileOptionInfos() {
  Names compatibilities;
  for (Compatibility compatibility : kCompatibilities)
    compatibilities.push_back(toString(compatibility).str());
  return {OptionInfo::choice("compatibility", compatibilities,
                             "Which drivers can run the file's rules."),
          {"include", "More folders for #include in PDLL.",
           OptionInfo::Kind::Ops, Names()}};
}

Expected<std::shared_ptr<const GroupInfo>>
RuleLoader::makeGroup(const ProfileBody &body) {
  if (body.rules.empty())
    return nullptr;
  auto group = std::make_shared<RuleGroup>();
  group->name = "rules";
  group->summary = "The profile's own patterns.";
  std::vector<OptionInfo> declared = getRuleFileOptionInfos();
  Globs unwanted(textsOf(body.neverIntroduce));
  for (const Selection &file : mergeFiles(body.rules)) {
    Expected<Options> options = resolveOptions(
        file.name, file.options, declared, Options::defaultsOf(declared));
    if (!options)
      return options.takeError();
    const Names &folders = options->getList("include");
    auto [entry, isNew] = files.try_emplace({file.name.text, folders});
    if (isNew)
      if (Error error = readFile(file.name, folders).moveInto(entry->second))
        return std::move(error);
    for (const PdlRule &rule : entry->second) {
      group->rules.push_back(rule);
      group->patterns.push_back(describe(rule, *options, unwanted));
    }
  }
  if (Error error = refuseNamesakes(group->rules))
    return std::move(error);
  group->dependentDialects = [self = group.get()](mlir::DialectRegistry &all) {
    for (const PdlRule &rule : self->rules)
      addRuleDialects(rule, all);
  };
  return group;
}

Names getRuleNames(const Plan &plan) {
  Names names;
  for (const PhasePlan &phase : plan.phases) {
    if (!phase.rules)
      continue;
    names.push_back(phase.rules->name);
    for (const PatternInfo &pattern : phase.rules->patterns)
      names.push_back(phase.rules->publicName(pattern));
  }
  return names;
}

Names getRuleDialects(const Plan &plan) {
  Names dialects;
  for (const PdlRule *rule : rulesOf(plan))
    append_range(dialects, rule->dialects);
  return dialects;
}

Error checkRules(const Plan &plan, const mlir::DialectRegistry &dialects) {
  std::vector<const PdlRule *> rules = rulesOf(plan);
  if (rules.empty())
    return Error::success();
  mlir::MLIRContext context(dialects, mlir::MLIRContext::Threading::DISABLED);
  for (const PdlRule *rule : rules)
    if (Error error = checkRule(*rule, context))
      return error;
  return Error::success();
}

} // namespace canonform
