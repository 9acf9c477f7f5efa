#include "vector-contract-folding/Group.h"

#include "canonform/Registry.h"

namespace canonform {

void registerVectorContractFolding(Registry &registry) {
  GroupInfo group;
  group.name = "vector-contract-folding";
  group.summary =
      "Gathers the ops around a product and sum into one vector.contract.";
  group.details =
      "A backend then finds a whole matrix product in one op. The group reads "
      "transposes and broadcasts, so run it in a phase before "
      "`shape-cast-normalization: {prefer: shape-cast}` hides some of them.";
  group.options = {
      OptionInfo::flag("float-reductions", true,
                       "Also form contractions of floats. Their lowering may "
                       "fuse the multiply and the add, which rounds once."),
      OptionInfo::flag("extensions", false,
                       "Also form contractions of mixed precision, which not "
                       "every lowering supports.")};
  group.patterns = {contracts::foldReductions(), contracts::foldTransposes(),
                    contracts::foldBroadcasts(), contracts::foldExtensions()};
  registry.addGroup(std::move(group));
  registry.addInvariant(contracts::noTransposedFactors());
}

} // namespace canonform
