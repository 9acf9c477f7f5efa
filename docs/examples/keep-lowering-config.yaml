version: 1
description: The default form, in which an op that is rebuilt keeps its lowering_config.
extends: upstream
preserve-attributes: [lowering_config]
