#include "support/FakeSolr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace cw::test {

FakeSolr::FakeSolr()
{
    m_site.serveOthers([this](const HttpRequest &request) { return answer(request); });
}

HttpResponse FakeSolr::answer(const HttpRequest &request)
{
    if (mood == Mood::Refusing)
        return {.status = 400, .body = R"({"error":{"msg":"unknown field <b>sku</b>"}})", .type = "application/json"};
    const std::scoped_lock lock(m_mutex);
    const QJsonDocument commands = QJsonDocument::fromJson(request.body);
    for (const auto &value : commands.array()) {
        const QJsonObject fields = value.toObject();
        m_byId[fields["id"].toString()] = {fields["sku"].toString(), fields["text_t"].toString()};
    }
    for (const auto &id : commands["delete"].toArray())
        m_byId.remove(id.toString());
    return {.body =
                QString(R"({"responseHeader":{"status":0},"response":{"numFound":%1}})").arg(m_byId.size()).toUtf8(),
            .type = "application/json",
            .delivery = mood == Mood::Willing ? HttpResponse::Delivery::Whole : HttpResponse::Delivery::CutOff};
}

QMap<QString, QString> FakeSolr::documents() const
{
    const std::scoped_lock lock(m_mutex);
    QMap<QString, QString> texts;
    for (const auto &[url, text] : m_byId)
        texts[url] = text;
    return texts;
}

} // namespace cw::test
