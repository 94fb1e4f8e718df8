#include "base/Tr.h"
#include "cli/Calls.h"

namespace cw::cli {

Exit runHost(const Invocation &invocation)
{
    const QStringList &words = invocation.arguments;
    Request request{.handle = words[0], .host = words[1]};
    const QString action = words.mid(2).join(' ').toLower();
    bool isNumber = false;
    if (const qint64 delay = action.section("delay ", 1).toLongLong(&isNumber); isNumber)
        request.delayMs = delay;
    if (action == "pause")
        request.command = Command::PauseHost;
    else if (action == "resume")
        request.command = Command::ResumeHost;
    else if (action == "drop")
        request.command = Command::DropHost;
    else if (isNumber || action == "delay default")
        request.command = Command::DelayHost;
    else
        return fail(Error::badInput(
            Tr::tr("\"%1\" is not one of pause, resume, drop, delay MILLISECONDS and delay default.").arg(action)));
    return sendAndPrint(invocation, std::move(request));
}

} // namespace cw::cli
