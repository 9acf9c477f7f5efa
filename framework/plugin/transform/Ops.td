#ifndef CANONFORM_TRANSFORM_OPS
#define CANONFORM_TRANSFORM_OPS

include "mlir/Dialect/Transform/IR/TransformDialect.td"
include "mlir/Dialect/Transform/Interfaces/MatchInterfaces.td"
include "mlir/Dialect/Transform/Interfaces/TransformInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

class ProfileOp<string mnemonic, string preposition, list<Trait> traits = []>
    : Op<Transform_Dialect, "canonform." # mnemonic,
         traits # [TransformOpInterface, TransformEachOpTrait,
                   DeclareOpInterfaceMethods<MemoryEffectsOpInterface>]> {
  let cppNamespace = "::canonform";
  let arguments = (ins StrAttr:$profile, TransformHandleTypeInterface:$target);
  let assemblyFormat = "custom<ProfileName>($profile) `" # preposition #
                       "` $target attr-dict `:` type($target)";
  let extraClassDeclaration = [{
    ::mlir::DiagnosedSilenceableFailure applyToOne(
        ::mlir::transform::TransformRewriter &rewriter,
        ::mlir::Operation *target,
        ::mlir::transform::ApplyToEachResultList &results,
        ::mlir::transform::TransformState &state);
  }];
}

def ApplyProfileOp : ProfileOp<"apply_profile", "to",
                               [ReportTrackingListenerFailuresOpTrait]> {
  let summary = "Rewrites what each target holds to the form of a profile";
}

def CheckInvariantsOp : ProfileOp<"check_invariants", "on", [MatchOpInterface]> {
  let summary = "Fails silenceably where a target violates a profile's invariants";
}

#endif // CANONFORM_TRANSFORM_OPS
