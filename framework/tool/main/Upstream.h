#ifndef CANONFORM_TOOL_MAIN_UPSTREAM_H
#define CANONFORM_TOOL_MAIN_UPSTREAM_H

#include "canonform/Tool.h"

namespace canonform {

/// The built-in groups, with upstream's dialects.
void configureForUpstream(ToolConfig &config);

} // namespace canonform

#endif // CANONFORM_TOOL_MAIN_UPSTREAM_H
