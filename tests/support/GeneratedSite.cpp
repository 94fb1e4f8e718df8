#include "support/GeneratedSite.h"

namespace cw::test {

QString generateWords(QRandomGenerator &random, int wordCount)
{
    const QLatin1StringView consonants("bdfgklmnprstvz");
    const QLatin1StringView vowels("aeiou");
    QStringList words;
    while (words.size() < wordCount) {
        QString &word = words.emplace_back();
        for (int syllableCount = random.bounded(2, 4); syllableCount > 0; --syllableCount)
            word.append(consonants[random.bounded(consonants.size())]).append(vowels[random.bounded(vowels.size())]);
    }
    return words.join(' ');
}

GeneratedSite::GeneratedSite(int pageCount, quint32 seed)
    : random(seed), header(generateWords(random, 12)), footer(generateWords(random, 20))
{
    for (const QString &target : numbered("/", pageCount) << "/")
        rewrite(target);
    server.serveOthers([this](const HttpRequest &request) {
        if (std::optional<HttpResponse> response = outage ? outage(request) : std::nullopt)
            return *response;
        if (!articles.contains(request.target))
            return HttpResponse{.status = 404};
        return render(articles[request.target], request.target == "/" ? articles.keys() : QStringList());
    });
}

void GeneratedSite::rewrite(const QString &target)
{
    articles[target] = {generateWords(random, 3), generateWords(random, random.bounded(40, 200))};
}

HttpResponse GeneratedSite::render(const Article &article, const QStringList &links) const
{
    QString html = QString("<!doctype html><meta charset=utf-8><title>%1</title><nav>%2</nav><main><p>%3</p></main>")
                       .arg(article.title, header, article.text);
    for (const QString &link : QStringList{"/", "/1", "/2"} + links)
        html += "<a href=\"" + link + "\"></a>";
    return {.body = (html + "<footer>" + footer + "</footer></html>").toUtf8()};
}

void GeneratedSite::replaceInnerPages(const TestSite::Handler &handler)
{
    outage = [handler](const HttpRequest &request) {
        return request.target == "/" ? std::nullopt : std::optional(handler(request));
    };
}

} // namespace cw::test
