#include "url/Endpoint.h"

#include "base/Tr.h"

namespace cw {

Result<Endpoint> Endpoint::parse(const QString &text)
{
    const QString host = text.section(':', 0, -2).trimmed();
    const auto address =
        host.isEmpty() || host == "localhost" ? Endpoint().address : IpAddress::parse(host.toStdString());
    bool isPort = false;
    const uint16_t port = text.section(':', -1).toUShort(&isPort);
    if (!address || !isPort)
        return Error::badInput(
            Tr::tr("\"%1\" is neither a port nor an address with a port, such as 8090 or 192.168.0.5:8090.").arg(text));
    return Endpoint{*address, port};
}

QString Endpoint::toText() const
{
    return toQString(address.toHost()) + ':' + QString::number(port);
}

} // namespace cw
