#include "service/Guest.h"

#include "base/JsonLine.h"
#include "service/Owner.h"
#include "service/Protocol.h"

#include <QJsonDocument>

namespace cw {

Guest::Guest()
{
    connect(&m_socket, &QLocalSocket::readyRead, this, &Guest::readReplies);
    connect(&m_socket, &QLocalSocket::disconnected, this, &Guest::ownerLeft);
}

Guest::~Guest()
{
    m_socket.disconnect(this);
}

std::unique_ptr<Guest> Guest::connectTo(const Workspace &workspace)
{
    constexpr int patienceMs = 1000;
    const QString path = ownerSocketPath(workspace);
    if (path.isEmpty())
        return nullptr;
    std::unique_ptr<Guest> guest(new Guest);
    guest->m_socket.connectToServer(path);
    return guest->m_socket.waitForConnected(patienceMs) ? std::move(guest) : nullptr;
}

void Guest::submit(Request request, ReplyHandler reply)
{
    QJsonObject message = encodeRequest(request);
    message.insert("id", ++m_lastId);
    m_calls.emplace(m_lastId, Call{std::move(request), std::move(reply)});
    if (m_socket.isOpen()) {
        m_socket.write(toLine(message));
        m_socket.flush();
    }
}

std::vector<Call> Guest::takeUnanswered()
{
    std::vector<Call> calls;
    for (auto &[id, call] : std::exchange(m_calls, {}))
        calls.push_back(std::move(call));
    return calls;
}

void Guest::readReplies()
{
    while (m_socket.canReadLine()) {
        const QJsonObject message = QJsonDocument::fromJson(m_socket.readLine()).object();
        if (const auto call = m_calls.extract(message["id"].toInteger()))
            call.mapped().reply(decodeReply(message));
    }
}

} // namespace cw
