// What the tool and the runner say to each other, as JSON.

#ifndef CANONFORM_TOOL_VALUES_PROTOCOL_H
#define CANONFORM_TOOL_VALUES_PROTOCOL_H

#include "tool/values/Values.h"
#include "llvm/Support/JSON.h"

namespace canonform {

/// A function to compare. Each side is a module in generic form, which holds it
/// and all that it refers to.
struct ValueCase {
  std::string function, before, after;
};

struct ValueRequest {
  ValueOptions options;
  std::vector<ValueCase> cases;
};

inline llvm::json::Value toJSON(const ValueCase &item) {
  return llvm::json::Object{{"function", item.function},
                            {"before", item.before},
                            {"after", item.after}};
}

inline bool fromJSON(const llvm::json::Value &value, ValueCase &item,
                     llvm::json::Path path) {
  llvm::json::ObjectMapper fields(value, path);
  return fields && fields.map("function", item.function) &&
         fields.map("before", item.before) && fields.map("after", item.after);
}

inline llvm::json::Value toJSON(const ValueRequest &request) {
  return llvm::json::Object{{"seed", request.options.seed},
                            {"trials", request.options.trials},
                            {"seconds", request.options.seconds},
                            {"cases", request.cases}};
}

inline bool fromJSON(const llvm::json::Value &value, ValueRequest &request,
                     llvm::json::Path path) {
  llvm::json::ObjectMapper fields(value, path);
  return fields && fields.map("seed", request.options.seed) &&
         fields.map("trials", request.options.trials) &&
         fields.map("seconds", request.options.seconds) &&
         fields.map("cases", request.cases);
}

inline llvm::json::Value toJSON(const ValueVerdict &verdict) {
  return llvm::json::Object{{"kind", static_cast<int>(verdict.kind)},
                            {"reason", verdict.reason},
                            {"inputs", verdict.inputs},
                            {"before", verdict.before},
                            {"after", verdict.after}};
}

inline bool fromJSON(const llvm::json::Value &value, ValueVerdict &verdict,
                     llvm::json::Path path) {
  llvm::json::ObjectMapper fields(value, path);
  int kind = 0;
  if (!fields || !fields.map("kind", kind))
    return false;
  verdict.kind = static_cast<ValueVerdict::Kind>(kind);
  return fields.map("reason", verdict.reason) &&
         fields.map("inputs", verdict.inputs) &&
         fields.map("before", verdict.before) &&
         fields.map("after", verdict.after);
}

inline ValueVerdict differsIn(const llvm::Twine &where, std::string before,
                              std::string after) {
  return {ValueVerdict::Kind::Differs,
          {},
          {},
          where.str(),
          {},
          std::move(before),
          std::move(after)};
}

inline ValueVerdict skippedBecause(const llvm::Twine &reason) {
  ValueVerdict verdict;
  verdict.reason = reason.str();
  return verdict;
}

} // namespace canonform

#endif // CANONFORM_TOOL_VALUES_PROTOCOL_H
