#include "results/PagePane.h"

#include "base/DateTime.h"
#include "base/Tr.h"
#include "results/LinkTable.h"
#include "widgets/Actions.h"
#include "widgets/GridModel.h"

#include <QDesktopServices>
#include <QFontDatabase>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QUrl>

namespace cw {

namespace {

/// Laying out megabytes of text would stall the window.
QString beginningOf(const QString &text)
{
    constexpr qsizetype longest = 200'000;
    return text.size() <= longest ? text : text.left(longest) + '\n' + PagePane::tr("(The rest is not shown.)");
}

QPlainTextEdit *newTextView(const char *objectName, const QString &placeholder, bool isCode)
{
    auto *view = new QPlainTextEdit;
    view->setObjectName(objectName);
    view->setReadOnly(true);
    view->setPlaceholderText(placeholder);
    if (isCode)
        view->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    return view;
}

std::vector<GridModel::Row> factsOf(const QString &url, const PageDetails &details)
{
    std::vector<GridModel::Row> rows;
    const auto add = [&rows](const QString &name, const QString &value) {
        if (!value.isEmpty())
            rows.push_back({{name, Outcome::Rejected}, {value}});
    };
    const auto dateOf = [](std::optional<WallTime> time) {
        return time ? QLocale().toString(toDateTime(*time), QLocale::ShortFormat) : QString();
    };
    add(PagePane::tr("URL"), url);
    if (const Visit &visit = details.visit; visit.url != UrlId::None) {
        add(PagePane::tr("Outcome"), visit.verdict.message());
        add(PagePane::tr("Status"), visit.status == 0 ? QString() : QString::number(visit.status));
        add(PagePane::tr("Depth"), QString::number(visit.arrival.depth));
        add(PagePane::tr("Found on"), details.referrer);
        add(PagePane::tr("Checked"), dateOf(visit.time));
    }
    add(PagePane::tr("Collections"), details.collections);
    if (!details.content)
        return rows;
    const Page &page = details.content->page;
    add(PagePane::tr("Title"), toQString(page.title));
    add(PagePane::tr("Description"), toQString(page.description));
    add(PagePane::tr("Author"), toQString(page.author));
    add(PagePane::tr("Keywords"), toQString(page.keywords));
    add(PagePane::tr("Language"), toQString(page.language));
    add(PagePane::tr("Canonical URL"), toQString(page.canonical));
    add(PagePane::tr("Type"), toQString(details.content->mediaType));
    add(PagePane::tr("Character set"), details.source ? toQString(page.charset.name()) : QString());
    add(PagePane::tr("Size"), QLocale().formattedDataSize(details.content->size, 1));
    add(PagePane::tr("Its own date"), dateOf(page.date));
    add(PagePane::tr("Last modified"), dateOf(details.content->lastModified));
    add(PagePane::tr("Received"), dateOf(details.receipt.time));
    for (const QString &term : toQString(page.terms).split('\n', Qt::SkipEmptyParts))
        add(PagePane::tr("Field %1").arg(term.section('\t', 0, 0)), term.section('\t', 1));
    return rows;
}

} // namespace

PagePane::PagePane(const Workspace &workspace)
    : m_text(newTextView("pageText", tr("There is no text to show."), false)), m_facts(new GridModel({{}, {}}, this)),
      m_head(newTextView("pageHeaders", tr("Headers are kept for pages and redirects that came by HTTP."), true)),
      m_linksOut(new LinkTable(LinkTable::Direction::Out)), m_linksIn(new LinkTable(LinkTable::Direction::In)),
      m_redirects(new GridModel({{tr("Status")}, {tr("URL")}}, this, 1)),
      m_source(newTextView("pageSource", tr("No copy of this page was kept, or it is not text."), true)),
      m_open(newAction(this, "openInBrowser", tr("Open"))),
      m_read(workspace, [this](const Result<PageDetails> &details) { showDetails(details); }),
      m_linksRead(workspace, [this](const Result<std::vector<LinkRow>> &links) {
          m_linksIn->setEmptyText(links ? tr("No page of the crawl links here.") : links.error().message);
          m_linksIn->setLinks(links ? *links : std::vector<LinkRow>());
      })
{
    setObjectName("pageTabs");
    auto *facts = new TableView(m_facts);
    facts->setNames("pageFacts", tr("About the page"));
    facts->horizontalHeader()->hide();
    facts->setColumnWidths({17});
    auto *redirects = new TableView(m_redirects);
    redirects->setNames("pageRedirects", tr("Redirect chain"));
    redirects->setColumnWidths({9});
    redirects->setEmptyText(tr("No redirect leads to this page or away from it."));
    m_linksOut->setEmptyText(tr("The page has no links."));
    addTab(m_text, tr("Text"));
    addTab(facts, tr("About"));
    addTab(m_head, tr("Headers"));
    addTab(m_linksOut, tr("Links out"));
    addTab(m_linksIn, tr("Links in"));
    addTab(redirects, tr("Redirects"));
    addTab(m_source, tr("Source"));
    for (QWidget *view : {m_text, m_head, m_source})
        view->setAccessibleName(tabText(indexOf(view)));
    connect(this, &QTabWidget::currentChanged, this, &PagePane::readLinksIn);

    connect(m_open, &QAction::triggered, this,
            [this] { QDesktopServices::openUrl(QUrl::fromEncoded(m_address.url.toUtf8())); });
    m_open->setEnabled(false);
    setCornerWidget(newButtonFor(m_open));
    cornerWidget()->setToolTip(tr("Open the page in your browser"));
}

void PagePane::showPage(const PageAddress &address, const QString &sought)
{
    m_address = address;
    m_sought = sought;
    // Another scheme could start a program.
    m_open->setEnabled(address.url.startsWith("http://") || address.url.startsWith("https://"));
    m_read.read([address](Database &database, const std::stop_token &) { return pageDetails(database, address); });
    readLinksIn();
}

void PagePane::readLinksIn()
{
    m_linksRead.cancel();
    m_linksIn->setLinks({});
    m_linksIn->setEmptyText(tr("Reading the links of all pages..."));
    if (currentWidget() == m_linksIn)
        m_linksRead.read([address = m_address](Database &database, const std::stop_token &) {
            return linksInto(database, address);
        });
}

void PagePane::showDetails(const Result<PageDetails> &details)
{
    const PageDetails none;
    const PageDetails &page = details ? *details : none;
    m_text->setPlainText(page.content ? beginningOf(toQString(page.content->page.text)) : getErrorMessage(details));
    m_facts->setRows(factsOf(m_address.url, page));
    m_head->setPlainText(toQString(page.receipt.head));
    m_linksOut->setLinks(page.linksOut);
    std::vector<GridModel::Row> hops;
    hops.reserve(page.redirects.size());
    for (const PageDetails::Hop &hop : page.redirects)
        hops.push_back({{hop.status == 0 ? QString() : QString::number(hop.status)}, {hop.url}});
    m_redirects->setRows(std::move(hops));
    m_source->setPlainText(beginningOf(page.source.value_or(QString())));
    if (m_text->find(m_sought))
        m_text->centerCursor();
}

} // namespace cw
