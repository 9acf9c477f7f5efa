#include "canonform/Registry.h"

namespace canonform {

void registerErrata(Registry &registry) {}

} // namespace canonform
