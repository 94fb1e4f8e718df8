#include "fetch/Certificates.h"

#include "base/Tr.h"

#include <QCryptographicHash>
#include <QFile>
#include <QSslCertificate>
#include <QSslKey>

namespace cw {

namespace {

Result<QByteArray> contentOf(const QString &path)
{
    constexpr qint64 mostBytes = 4 << 20;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Error::badInput(Tr::tr("Cannot read %1: %2.").arg(path, file.errorString()));
    return file.read(mostBytes);
}

} // namespace

Status checkCaFile(const QString &path)
{
    const Result<QByteArray> bytes = contentOf(path);
    if (bytes && QSslCertificate::fromData(*bytes, QSsl::Pem).isEmpty())
        return Error::badInput(Tr::tr("%1 holds no certificate in PEM format.").arg(path));
    return toStatus(bytes);
}

Result<std::string> pinOf(const QString &certificateFile)
{
    const Result<QByteArray> bytes = contentOf(certificateFile);
    if (!bytes)
        return bytes.error();
    const QSslCertificate certificate(*bytes, bytes->contains("-----BEGIN") ? QSsl::Pem : QSsl::Der);
    if (certificate.isNull() || certificate.publicKey().isNull())
        return Error::badInput(
            Tr::tr("%1 holds no certificate with an RSA or elliptic-curve key.").arg(certificateFile));
    return "sha256//" + QCryptographicHash::hash(certificate.publicKey().toDer(), QCryptographicHash::Sha256)
                            .toBase64()
                            .toStdString();
}

} // namespace cw
