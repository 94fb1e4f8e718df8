#include "base/JsonLine.h"
#include "base/Tr.h"
#include "cli/Interrupts.h"
#include "cli/Invocation.h"
#include "sample/SampleSite.h"

#include <QEventLoop>

namespace cw::cli {

Exit runSample(const Invocation &invocation)
{
    QEventLoop loop;
    onInterrupt(&loop, [&loop] { loop.quit(); });
    bool isPort = true;
    const QString typed = invocation.options.value("port");
    const uint16_t port = invocation.options.isSet("port") ? typed.toUShort(&isPort) : SampleSite::usualPort;
    if (!isPort)
        return fail(Error::badInput(Tr::tr("\"%1\" is not a port.").arg(typed)));
    const Result<std::unique_ptr<SampleSite>> site = SampleSite::start(port);
    if (!site)
        return fail(site.error());
    if (invocation.wantsJson())
        printBytes(toLine({{"url", (*site)->url()}}));
    else
        printLine(Tr::tr("Serving %1. Ctrl-C ends it.").arg((*site)->url()));
    std::fflush(stdout);
    loop.exec();
    return Exit::Done;
}

} // namespace cw::cli
