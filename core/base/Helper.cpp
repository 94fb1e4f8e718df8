#include "base/Helper.h"

#include "base/ChildProcess.h"

#include <QCoreApplication>
#include <QStandardPaths>

#include <map>
#include <mutex>

namespace cw {

namespace {

using Failure = HelperAnswer::Failure;
using Process = std::unique_ptr<ChildProcess>;

class IdleHelpers
{
public:
    Process take(HelperService service)
    {
        const std::scoped_lock lock(m_mutex);
        auto node = m_processes.extract(service);
        return node ? std::move(node.mapped()) : nullptr;
    }

    void add(HelperService service, Process process)
    {
        const std::scoped_lock lock(m_mutex);
        m_processes.emplace(service, std::move(process));
    }

private:
    std::mutex m_mutex;
    std::multimap<HelperService, Process> m_processes;
};

HelperAnswer converse(const ChildProcess &process, const Message &request, Seconds timeLimit,
                      const std::stop_token &stopToken)
{
    Failure failure = Failure::Crashed;
    const auto keepWaiting = [&, deadline = Clock::now() + timeLimit] {
        if (stopToken.stop_requested())
            failure = Failure::Cancelled;
        else if (Clock::now() > deadline)
            failure = Failure::Timeout;
        return failure == Failure::Crashed;
    };
    std::string bytes;
    bool isAlive = process.write(request.bytes(), keepWaiting);
    while (isAlive && !Message::isWhole(bytes))
        isAlive = process.read(bytes, keepWaiting);
    return isAlive ? HelperAnswer{Failure::None, Message(std::move(bytes))} : HelperAnswer{failure};
}

} // namespace

HelperAnswer askHelper(HelperService service, const Message &request, Seconds timeLimit,
                       const std::stop_token &stopToken)
{
    // Never destroyed, because background work may outlast main(). The helpers end when their sockets close.
    static auto *const idle = new IdleHelpers;
    if (Process process = idle->take(service)) {
        HelperAnswer answer = converse(*process, request, timeLimit, stopToken);
        if (answer.failure == Failure::None)
            idle->add(service, std::move(process));
        // A crash may be the late work of an earlier request.
        if (answer.failure != Failure::Crashed)
            return answer;
    }
    const QString folder = QCoreApplication::applicationDirPath();
    Result<Process> process = ChildProcess::start(
        QStandardPaths::findExecutable("crawlwright-helper",
                                       {folder, folder + "/../bin", folder + "/" CRAWLWRIGHT_HELPER_FOLDER}),
        {helperServiceNames[size_t(service)]});
    if (!process)
        return {Failure::Missing};
    HelperAnswer answer = converse(**process, request, timeLimit, stopToken);
    if (answer.failure == Failure::None)
        idle->add(service, std::move(*process));
    return answer;
}

} // namespace cw
