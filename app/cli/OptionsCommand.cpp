#include "cli/Invocation.h"
#include "profile/OptionsPage.h"

namespace cw::cli {

Exit runOptions(const Invocation & /*invocation*/)
{
    printBytes(optionsPage().toUtf8());
    return Exit::Done;
}

} // namespace cw::cli
