// Does for the window and the command line what could crash or stall them. See core/base/Helper.h.

#include "base/ChildProcess.h"
#include "base/Helper.h"
#include "documents/Formats.h"
#include "helper/Services.h"

#include <QCoreApplication>
#include <QFile>

#include <sys/resource.h>
#include <unistd.h>

namespace cw::helper {

namespace {

void limitResources()
{
    // A dump would hold documents and passwords.
    const rlimit noDump{0, 0};
    setrlimit(RLIMIT_CORE, &noDump);
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
    const rlimit memory{rlim_t(1) << 30, rlim_t(1) << 30};
    setrlimit(RLIMIT_DATA, &memory);
#endif
}

Message serveDocument(Message message)
{
    const DocumentRequest request = DocumentRequest::from(message);
    // The caller keeps the time. This is for when the caller has been killed.
    alarm(unsigned(request.timeLimit.count()) + 5);
    Message answer = readDocument(request).toMessage();
    alarm(0);
    return answer;
}

void serve(Message (*answer)(Message))
{
    QFile output;
    output.open(ChildProcess::outputOfChild, QIODevice::WriteOnly | QIODevice::Unbuffered);
    std::string bytes;
    char chunk[65'536];
    for (ssize_t size = 0; (size = read(ChildProcess::inputOfChild, chunk, sizeof chunk)) > 0;) {
        if (!Message::isWhole(bytes.append(chunk, size_t(size))))
            continue;
        const Message reply = answer(Message(std::exchange(bytes, {})));
        output.write(reply.bytes().data(), qint64(reply.bytes().size()));
    }
}

} // namespace

} // namespace cw::helper

int main(int argc, char **argv)
{
    using namespace cw::helper;
    const QCoreApplication application(argc, argv);
    using cw::HelperService;
    for (const auto &[service, answer] :
         {std::pair(HelperService::Documents, &serveDocument), std::pair(HelperService::Shares, &serveShare),
          std::pair(HelperService::Keychain, &serveKeychain)}) {
        if (QCoreApplication::arguments().value(1) == cw::helperServiceNames[size_t(service)]) {
            limitResources();
            serve(answer);
            return 0;
        }
    }
    qCritical("This program is a part of Crawlwright, which starts it when needed.");
    return 2;
}
