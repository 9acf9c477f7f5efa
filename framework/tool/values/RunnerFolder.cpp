// Where Canonform's programs are. A project that links an installed Canonform
// compiles this file itself, and so learns where it was installed.

namespace canonform {

extern const char *const kRunnerFolder;
const char *const kRunnerFolder = CANONFORM_RUNNER_FOLDER;

} // namespace canonform
