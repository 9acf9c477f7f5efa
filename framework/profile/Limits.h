// Limits on a profile, each far above real use. docs/profiles.md states them.

#ifndef CANONFORM_PROFILE_LIMITS_H
#define CANONFORM_PROFILE_LIMITS_H

#include <cstddef>

namespace canonform {

inline constexpr size_t kMaxProfileBytes = size_t{1} << 20;
/// With aliases expanded, counting kBytesPerValue for a value besides its text.
inline constexpr size_t kMaxExpandedBytes = size_t{4} << 20;
inline constexpr size_t kBytesPerValue = 64;
inline constexpr unsigned kMaxMergeDepth = 32;
inline constexpr unsigned kMaxExtendsDepth = 64;
inline constexpr size_t kMaxPhases = 256;

} // namespace canonform

#endif // CANONFORM_PROFILE_LIMITS_H
