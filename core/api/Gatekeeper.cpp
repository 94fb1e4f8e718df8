#include "api/Gatekeeper.h"

#include "base/Tr.h"
#include "profile/TextFile.h"
#include "url/IpAddress.h"
#include "url/Url.h"

#include <QFile>
#include <QMessageAuthenticationCode>
#include <QRandomGenerator>

namespace cw {

namespace {

constexpr Seconds signatureLifetime(300);

QByteArray sha256(const QByteArray &bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
}

/// Comparing hashes takes a time that says nothing of the secret.
bool areEqual(const QByteArray &given, const QByteArray &secret)
{
    return sha256(given) == sha256(secret);
}

} // namespace

Result<QByteArray> Gatekeeper::secretOf(const Workspace &workspace)
{
    if (!qEnvironmentVariableIsEmpty(secretVariable))
        return qgetenv(secretVariable);
    if (const Status created = workspace.create(); !created)
        return created.error();
    QFile file(secretFileOf(workspace));
    if (file.open(QIODevice::WriteOnly | QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner)) {
        std::array<quint32, 6> random{};
        QRandomGenerator::system()->generate(random.begin(), random.end());
        file.write(QByteArray(reinterpret_cast<const char *>(random.data()), sizeof random).toHex() + '\n');
        file.close();
    }
    const Result<QString> text = readTextFile(file.fileName());
    if (text && text->trimmed().isEmpty())
        return Error{Tr::tr("%1 is empty. Delete it to get a new secret.").arg(file.fileName())};
    return text.transform([](const QString &secret) { return secret.trimmed().toUtf8(); });
}

std::optional<ApiAnswer> Gatekeeper::checkSource(const ApiCall &call) const
{
    // A page's own name can be made to point here. An address cannot.
    const QString host = call.headers.value("host", "localhost").toLower();
    const std::string name(Url::parse("http://" + host.toStdString()).value_or(Url()).host());
    if (name != "localhost" && !IpAddress::parse(name) && !m_hostNames.contains(toQString(name)))
        return ApiAnswer::refusal(403,
                                  Tr::tr("The host name \"%1\" is not in the setting apiNames.").arg(toQString(name)));
    const QString site = call.headers.value("sec-fetch-site", "none");
    if (call.headers.value("origin", "http://" + host).toLower() != "http://" + host ||
        (site != "none" && site != "same-origin"))
        return ApiAnswer::refusal(403, Tr::tr("A web page of another origin cannot call this API."));
    return std::nullopt;
}

bool Gatekeeper::isFromBrowser(const ApiCall &call)
{
    return call.headers.contains("sec-fetch-site") || call.headers.value("user-agent").contains("Gecko");
}

bool Gatekeeper::hasPassword(const ApiCall &call) const
{
    const QString header = call.headers.value("authorization").simplified();
    return header.startsWith("Basic ", Qt::CaseInsensitive) &&
           areEqual(QByteArray::fromBase64(header.section(' ', 1).toLatin1()), user + (':' + m_secret));
}

bool Gatekeeper::isSigned(const ApiCall &call)
{
    return call.headers.value("authorization").startsWith("HMAC ", Qt::CaseInsensitive);
}

std::optional<ApiAnswer> Gatekeeper::checkSignature(const ApiCall &call)
{
    const QString credentials = call.headers.value("authorization").simplified().section(' ', 1);
    const QByteArray timestamp = credentials.section(':', 0, 0).toLatin1();
    const QByteArray signature = credentials.section(':', 1).toLatin1().toLower();
    const QByteArray text =
        timestamp + '\n' + call.method.toLatin1() + '\n' + call.target + '\n' + sha256(call.body).toHex();
    if (!areEqual(signature, QMessageAuthenticationCode::hash(text, m_secret, QCryptographicHash::Sha256).toHex()))
        return ApiAnswer::refusal(401, Tr::tr("The signature is wrong."));
    const WallTime now = wallNow();
    const bool isFresh =
        std::abs(timestamp.toDouble() - std::chrono::duration<double>(now.time_since_epoch()).count()) <=
        double(signatureLifetime.count());
    if (!isFresh)
        return ApiAnswer::refusal(401, Tr::tr("The signature is stale: its time is more than %1 s from the server's.")
                                           .arg(signatureLifetime.count()));
    if (call.method == "GET" && call.path.startsWith("/api/"))
        return std::nullopt;
    const std::scoped_lock lock(m_mutex);
    std::erase_if(m_used, [now](const auto &used) { return now - used.second > 2 * signatureLifetime; });
    if (!m_used.emplace(signature, now).second)
        return ApiAnswer::refusal(401, Tr::tr("The signature has been used already."));
    return std::nullopt;
}

} // namespace cw
