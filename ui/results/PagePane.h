#pragma once

#include "store/PageDetails.h"
#include "widgets/BackgroundRead.h"

#include <QTabWidget>

class QPlainTextEdit;

namespace cw {

class GridModel;
class LinkTable;

/// All that is stored of one page.
class PagePane : public QTabWidget
{
    Q_OBJECT

public:
    explicit PagePane(const Workspace &workspace);

    /// Scrolls the text to the first place that has `sought`. Without a URL, it shows nothing.
    void showPage(const PageAddress &address, const QString &sought = {});

private:
    void showDetails(const Result<PageDetails> &details);
    void readLinksIn();

    QPlainTextEdit *m_text;
    GridModel *m_facts;
    QPlainTextEdit *m_head;
    LinkTable *m_linksOut;
    LinkTable *m_linksIn;
    GridModel *m_redirects;
    QPlainTextEdit *m_source;
    QAction *m_open;
    PageAddress m_address;
    QString m_sought;
    BackgroundRead<PageDetails> m_read;
    BackgroundRead<std::vector<LinkRow>> m_linksRead;
};

} // namespace cw
