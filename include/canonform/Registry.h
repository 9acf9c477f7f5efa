// Everything that a profile can name.

#ifndef CANONFORM_REGISTRY_H
#define CANONFORM_REGISTRY_H

#include "canonform/Invariant.h"
#include "canonform/Pattern.h"
#include "mlir/IR/DialectRegistry.h"

namespace canonform {

struct GroupInfo {
  std::string name;
  std::string summary;
  std::string details;
  std::vector<OptionInfo> options;
  /// Of two patterns with equal benefit, the earlier is tried first.
  std::vector<PatternInfo> patterns;
  /// Adds the dialects whose ops the patterns create.
  std::function<void(mlir::DialectRegistry &)> dependentDialects;

  std::string publicName(const PatternInfo &pattern) const {
    return name + "." + pattern.name;
  }
};

/// A case in which an upstream pattern or fold is wrong. It is in force under
/// every profile that does not disable it by name.
struct Erratum {
  /// In kebab-case. The public name is erratum.NAME.
  std::string name;
  /// What goes wrong upstream, in one line.
  std::string summary;
  /// The exact condition, and what happens instead.
  std::string details;
  /// The LLVM releases in which it was seen.
  std::string versions;
  /// IR on which upstream goes wrong.
  std::string example;
  std::vector<Guard> guards;

  static constexpr llvm::StringLiteral kPrefix = "erratum.";
  std::string publicName() const { return kPrefix.str() + name; }
};

/// A cheap test that holds wherever a rewrite would match. It only saves time.
using Prefilter = bool (*)(mlir::Operation *);

/// Reaches what a rewrite would, on ops for which the rewrite takes too long.
/// An instance serves one function and hears of all changes to it, so it can
/// remember what it has seen.
class FastPath : public mlir::RewriterBase::Listener {
public:
  /// Whether it applied; or nothing, to leave this op to the rewrite after all.
  /// It runs ahead of the rewrite's errata, so it must be right without them.
  virtual std::optional<bool> rewrite(mlir::Operation *op,
                                      mlir::PatternRewriter &rewriter) = 0;
};

/// What an upstream pattern or fold does not declare about itself.
struct RewriteRecord {
  /// A public name or a glob. A name outranks a glob that matches it. The
  /// prefilter of `driver.dead-code.OP` is false of ops that write memory.
  std::string rewrite;
  Prefilter prefilter = nullptr;
  /// As in `Behavior`.
  Names raises;
  Names consumes;
  /// Where this holds, the fast path runs in the rewrite's place.
  Prefilter isLarge = nullptr;
  std::unique_ptr<FastPath> (*makeFastPath)() = nullptr;
};

struct NamedProfile {
  std::string name;
  std::string yaml;
};

/// Fill it, then share it as const: plans point into it.
class Registry {
public:
  /// Starts with the built-in profiles and no groups.
  Registry();

  /// Each of these replaces an earlier entry of the same name.
  void addGroup(GroupInfo group);
  void addInvariant(InvariantInfo invariant);
  void addErratum(Erratum erratum);
  void addProfile(NamedProfile profile);

  /// Adds to a group that is already registered.
  void addPattern(llvm::StringRef group, PatternInfo pattern);
  void addRecord(RewriteRecord record);
  void addPrefilter(std::string rewrite, Prefilter prefilter);

  const GroupInfo *findGroup(llvm::StringRef name) const;
  const InvariantInfo *findInvariant(llvm::StringRef name) const;
  const NamedProfile *findProfile(llvm::StringRef name) const;

  /// Sorted by name, so that the order of registration changes no result.
  llvm::ArrayRef<GroupInfo> getGroups() const { return groups; }
  llvm::ArrayRef<InvariantInfo> getInvariants() const { return invariants; }
  llvm::ArrayRef<Erratum> getErrata() const { return errata; }
  llvm::ArrayRef<NamedProfile> getProfiles() const { return profiles; }

  llvm::ArrayRef<RewriteRecord> getRecords() const { return records; }

private:
  std::vector<GroupInfo> groups;
  std::vector<InvariantInfo> invariants;
  std::vector<Erratum> errata;
  std::vector<NamedProfile> profiles;
  std::vector<RewriteRecord> records;
};

using SharedRegistry = std::shared_ptr<const Registry>;

} // namespace canonform

#endif // CANONFORM_REGISTRY_H
