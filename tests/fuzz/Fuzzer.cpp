// libFuzzer's way into the target that CRAWLWRIGHT_FUZZ_TARGET names.

#include "support/FuzzTargets.h"

#include <QByteArray>

extern "C" int LLVMFuzzerTestOneInput(const char *bytes, size_t size)
{
    static const cw::test::FuzzTarget target =
        cw::test::fuzzTargets().at(qgetenv("CRAWLWRIGHT_FUZZ_TARGET").toStdString());
    target({bytes, size});
    return 0;
}
