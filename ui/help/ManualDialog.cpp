#include "help/ManualDialog.h"

#include "widgets/Actions.h"
#include "widgets/Layouts.h"

#include <QAbstractTextDocumentLayout>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace cw {

namespace {

/// Fits pictures to its width, and shows what is not Markdown as plain text.
class ManualBrowser : public QTextBrowser
{
public:
    QVariant loadResource(int type, const QUrl &name) override
    {
        QVariant resource = QTextBrowser::loadResource(type, name);
        if (type == QTextDocument::HtmlResource)
            return "<pre>" + QString(resource.toByteArray()).toHtmlEscaped() + "</pre>";
        if (type != QTextDocument::ImageResource)
            return resource;
        const QImage original = QImage::fromData(resource.toByteArray());
        const int shownWidth = std::min(original.width(), width() - 4 * fontMetrics().height());
        QImage picture = original.scaledToWidth(qRound(shownWidth * devicePixelRatio()), Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatio());
        return picture;
    }
};

/// Qt shows Markdown without space in tables and above headings.
void tidy(QTextBrowser &browser)
{
    const int line = browser.fontMetrics().height();
    for (QTextFrame *frame : browser.document()->rootFrame()->childFrames()) {
        if (auto *table = qobject_cast<QTextTable *>(frame)) {
            QTextTableFormat format = table->format();
            format.setCellPadding(line / 4.0);
            format.setBorderCollapse(true);
            table->setFormat(format);
        }
    }
    for (QTextBlock block = browser.document()->begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        const bool isPicture = block.text() == QChar(QChar::ObjectReplacementCharacter);
        if (format.headingLevel() > 1 || isPicture) {
            format.setTopMargin(line);
            cursor.setBlockFormat(format);
        }
    }
    browser.document()->setDocumentMargin(line);
}

/// Qt gives the headings of Markdown no anchors.
void scrollToHeading(QTextBrowser &browser, const QString &anchor)
{
    static const QRegularExpression punctuation(R"([^\w -])");
    for (QTextBlock block = browser.document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 &&
            block.text().toLower().remove(punctuation).replace(' ', '-') == anchor) {
            QAbstractTextDocumentLayout *layout = browser.document()->documentLayout();
            // Asking for the size lays out all of it.
            std::ignore = layout->documentSize();
            browser.verticalScrollBar()->setValue(int(layout->blockBoundingRect(block).top()));
        }
    }
}

} // namespace

ManualDialog::ManualDialog(QWidget *parent) : Dialog(parent, tr("Manual"), QDialogButtonBox::Close, {160, 44})
{
    auto *browser = new ManualBrowser;
    browser->setObjectName("manualText");
    browser->setAccessibleName(windowTitle());
    browser->setOpenExternalLinks(true);
    connect(browser, &QTextBrowser::sourceChanged, this, [browser](const QUrl &page) {
        tidy(*browser);
        scrollToHeading(*browser, page.fragment());
    });
    QAction *back = newAction(this, "manualBack", tr("&Back"), QKeySequence::Back);
    back->setEnabled(false);
    connect(back, &QAction::triggered, browser, &QTextBrowser::backward);
    connect(browser, &QTextBrowser::backwardAvailable, back, &QAction::setEnabled);
    QAction *contents = newAction(this, "manualContents", tr("C&ontents"));
    connect(contents, &QAction::triggered, browser, [browser] { browser->setSource(QUrl("qrc:/README.md")); });
    QLineEdit *find = newFilterField("manualFind", tr("Find in this page"));
    connect(find, &QLineEdit::returnPressed, browser, [browser, find] {
        if (browser->find(find->text()))
            return;
        browser->moveCursor(QTextCursor::Start);
        browser->find(find->text());
    });
    content->addLayout(rowOf({newButtonFor(back), newButtonFor(contents), LayoutPart::space(), {find, 1}}));
    content->addWidget(browser, 1);
    // Return belongs to the search and to links.
    for (QPushButton *button : findChildren<QPushButton *>())
        button->setAutoDefault(false);
    browser->setFocus();
    // The pictures need the size that the browser will have.
    QMetaObject::invokeMethod(
        browser, [browser] { browser->setSource(QUrl("qrc:/docs/getting-started.md")); }, Qt::QueuedConnection);
}

} // namespace cw
