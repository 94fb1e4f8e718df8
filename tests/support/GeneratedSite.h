#pragma once

#include "support/TestSite.h"

#include <QRandomGenerator>

namespace cw::test {

/// Returns `wordCount` words of no language.
QString generateWords(QRandomGenerator &random, int wordCount);

/// A site of "/" and "/1" to "/`pageCount`", each with a text of its own inside one template. "/" links to all.
/// Change it only between crawls, or from its `outage` handler.
class GeneratedSite
{
public:
    struct Article {
        QString title;
        QString text;
    };

    /// Returns a response to send instead of the page, or nothing. It runs on the server's threads, one at a time.
    using Outage = std::function<std::optional<HttpResponse>(const HttpRequest &)>;

    explicit GeneratedSite(int pageCount, quint32 seed = 1);

    QString url(const QString &target = "/") const { return server.url(target); }
    /// Gives the page a new title and a new text.
    void rewrite(const QString &target);
    /// Puts `article` into the template.
    HttpResponse render(const Article &article, const QStringList &links = {}) const;
    /// Applies `handler` to all pages but "/".
    void replaceInnerPages(const TestSite::Handler &handler);

    QRandomGenerator random;
    QMap<QString, Article> articles;
    QString header;
    QString footer;
    Outage outage;
    TestSite server;
};

} // namespace cw::test
