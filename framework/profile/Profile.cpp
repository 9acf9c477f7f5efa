#include "canonform/Profile.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace canonform {

Error errorAt(const SourcePosition &position, const Twine &message) {
  std::string place = position.file;
  if (position.line)
    place += (":" + Twine(position.line) + ":" + Twine(position.column)).str();
  return createStringError(place + ": error: " + message);
}

std::string Switch::describe() const {
  return "disabled by '" + glob.text + "' in " + glob.position.file;
}

StringRef toString(DriverKind kind) {
  switch (kind) {
  case DriverKind::Auto:
    return "auto";
  case DriverKind::Greedy:
    return "greedy";
  case DriverKind::Walk:
    return "walk";
  }
  llvm_unreachable("unknown driver");
}

/// Later settings of an option override earlier ones when they are resolved.
static void mergeGroup(ProfileBody &body, const Selection &group) {
  auto same = find_if(body.groups, [&](const Selection &earlier) {
    return earlier.name.text == group.name.text;
  });
  if (same == body.groups.end()) {
    body.groups.push_back(group);
    return;
  }
  same->name = group.name;
  append_range(same->options, group.options);
}

void ProfileBody::merge(const ProfileBody &later) {
  for (const Selection &group : later.groups)
    mergeGroup(*this, group);
  for (auto list : {&ProfileBody::invariants, &ProfileBody::requirements})
    for (Selection invariant : later.*list) {
      invariant.firstLaterSwitch += switches.size();
      (this->*list).push_back(std::move(invariant));
    }
  append_range(switches, later.switches);
  append_range(establish, later.establish);
  append_range(neverIntroduce, later.neverIntroduce);
  append_range(preserveAttributes, later.preserveAttributes);
  append_range(rules, later.rules);
  append_range(driver, later.driver);
}

} // namespace canonform
