#include "base/Tr.h"
#include "helper/Services.h"

#include <QEventLoop>

#include <qt6keychain/keychain.h>

namespace cw::helper {

Message serveKeychain(Message request)
{
    const QString key = toQString(request.view());
    const bool saves = request.number<bool>();
    const QString service = "Crawlwright";
    QKeychain::ReadPasswordJob reading(service);
    QKeychain::WritePasswordJob writing(service);
    writing.setTextData(toQString(request.view()));
    QKeychain::Job &job = saves ? static_cast<QKeychain::Job &>(writing) : reading;
    job.setAutoDelete(false);
    job.setKey(key);
    QEventLoop loop;
    QObject::connect(&job, &QKeychain::Job::finished, &loop, &QEventLoop::quit);
    job.start();
    loop.exec();
    return Message::of(job.error() == QKeychain::NoError, reading.textData().toStdString());
}

} // namespace cw::helper
