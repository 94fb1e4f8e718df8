#include "service/Protocol.h"

#include "base/Tr.h"
#include "profile/ProfileFile.h"

#include <QJsonArray>

namespace cw {

QJsonObject encodeRequest(const Request &request)
{
    QJsonObject message{{"version", CRAWLWRIGHT_VERSION},
                        {"command", int(request.command)},
                        {"handle", request.handle},
                        {"settings", QJsonArray::fromStringList(request.settings)},
                        {"urls", QJsonArray::fromStringList(request.urls)},
                        {"host", request.host},
                        {"trap", request.trap},
                        {"mode", int(request.mode)},
                        {"language", QLocale::languageToCode(request.language)},
                        {"deletion", QJsonArray{int(request.deletion.kind), request.deletion.name}}};
    if (const auto &due = request.due)
        message.insert("due", QJsonArray{qint64(due->anchor.time_since_epoch().count()),
                                         qint64(due->lastStart.time_since_epoch().count())});
    if (request.delayMs)
        message.insert("delayMs", qint64(*request.delayMs));
    if (const auto &query = request.hosts) {
        message.insert("hosts", QJsonObject{{"limit", query->limit},
                                            {"offset", query->offset},
                                            {"order", int(query->order)},
                                            {"descends", query->descends},
                                            {"nameContains", query->nameContains}});
    }
    QJsonObject secrets;
    for (const auto &[name, secret] : request.secrets)
        secrets.insert(toQString(name), QString(QByteArray::fromStdString(secret).toBase64()));
    message.insert("secrets", secrets);
    if (request.profile)
        message.insert("profile", QString::fromUtf8(toJson(*request.profile)));
    return message;
}

Result<Request> decodeRequest(const QJsonObject &message)
{
    if (message["version"] != CRAWLWRIGHT_VERSION)
        return Error{Tr::tr("The workspace is open in another version of Crawlwright (%1).").arg(CRAWLWRIGHT_VERSION)};
    Request request{.command = Command(message["command"].toInt()),
                    .handle = message["handle"].toString(),
                    .settings = message["settings"].toVariant().toStringList(),
                    .urls = message["urls"].toVariant().toStringList(),
                    .host = message["host"].toString(),
                    .trap = message["trap"].toInt(),
                    .mode = RunMode(message["mode"].toInt()),
                    .deletion = {Deletion::Kind(message["deletion"][0].toInt()), message["deletion"][1].toString()},
                    .language = QLocale::codeToLanguage(message["language"].toString())};
    if (const QJsonValue due = message["due"]; due.isArray())
        request.due = {WallTime(Milliseconds(due[0].toInteger())), WallTime(Milliseconds(due[1].toInteger()))};
    if (message.contains("delayMs"))
        request.delayMs = message["delayMs"].toInteger();
    if (const QJsonValue query = message["hosts"]; query.isObject()) {
        request.hosts = {query["limit"].toInt(), query["offset"].toInt(), HostQuery::Order(query["order"].toInt()),
                         query["descends"].toBool(), query["nameContains"].toString()};
    }
    for (const QString &name : message["secrets"].toObject().keys())
        request.secrets[name.toStdString()] =
            QByteArray::fromBase64(message["secrets"][name].toString().toLatin1()).toStdString();
    if (message.contains("profile")) {
        Result<Profile> profile = profileFromJson(message["profile"].toString().toUtf8());
        if (!profile)
            return profile.error();
        request.profile = std::move(*profile);
    }
    return request;
}

QJsonObject encodeReply(const Reply &reply)
{
    if (!reply)
        return {{"error", reply.error().message}, {"badInput", reply.error().kind == Error::Kind::BadInput}};
    QJsonArray crawls;
    for (const CrawlStatus &status : *reply)
        crawls.append(toJson(status, true));
    return {{"crawls", crawls}};
}

Reply decodeReply(const QJsonObject &message)
{
    if (!message["crawls"].isArray())
        return Error{message["error"].toString(),
                     message["badInput"].toBool() ? Error::Kind::BadInput : Error::Kind::CouldNotDo};
    std::vector<CrawlStatus> statuses;
    for (const auto &crawl : message["crawls"].toArray())
        statuses.push_back(statusFromJson(crawl.toObject()));
    return statuses;
}

} // namespace cw
