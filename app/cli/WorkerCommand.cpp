#include "base/Tr.h"
#include "cli/Interrupts.h"
#include "cli/Invocation.h"
#include "service/Worker.h"

namespace cw::cli {

Exit runWorker(const Invocation &invocation)
{
    constexpr int mostConnections = 10'000;
    if (!invocation.options.isSet("redis"))
        return fail(Error::badInput(Tr::tr("A worker needs --redis URL.")));
    Result<RedisAddress> address = RedisAddress::parse(invocation.options.value("redis"));
    if (!address)
        return fail(address.error());
    if (address->password.empty())
        address->password = qgetenv(redisPasswordVariable).toStdString();
    const int connections = invocation.options.value("connections").toInt();
    if (connections < 1 || connections > mostConnections)
        return fail(Error::badInput(Tr::tr("--connections needs a whole number from 1 to %L1.").arg(mostConnections)));
    const Status ended = Worker(*address, connections, invocation.network, printNotice).run(watchInterrupts());
    return ended ? Exit::Done : fail(ended.error());
}

} // namespace cw::cli
