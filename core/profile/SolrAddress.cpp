#include "profile/SolrAddress.h"

#include "base/Tr.h"

#include <QRegularExpression>

namespace cw {

namespace {

QString tidied(std::string_view typed)
{
    static const QRegularExpression adminPage("/#/([^/?]+).*");
    static const QRegularExpression handler(R"(((?<!/solr)/(select|query|update))?/*(\?.*)?$)");
    const QString text = toQString(typed).trimmed().replace(adminPage, "/\\1").remove(handler);
    return text.contains("://") ? text : "http://" + text;
}

} // namespace

bool isSolrRoot(std::string_view typed)
{
    const auto url = Url::parse(tidied(typed).toStdString());
    return url && (url->path() == "/" || url->path() == "/solr");
}

std::string solrRootOf(std::string_view typed)
{
    const QString root = tidied(typed);
    return (root.count('/') > 2 ? root : root + "/solr").toStdString();
}

Result<Url> parseSolrAddress(std::string_view typed)
{
    const auto url = Url::parse(tidied(typed).toStdString());
    if (typed.contains('@'))
        return Error::badInput(Tr::tr("The address holds a login. Give it as solrUser and solrPasswordEnv."));
    if (!url || !url->isHttp() || url->href() != url->locator() || isSolrRoot(typed))
        return Error::badInput(
            Tr::tr("\"%1\" is not the address of a collection, such as http://localhost:8983/solr/pages.")
                .arg(toQString(typed)));
    return *url;
}

} // namespace cw
