#include "plan/ImportDialog.h"

#include "widgets/PlainLabel.h"

#include <QFileDialog>
#include <QPlainTextEdit>
#include <QPushButton>

namespace cw {

ImportDialog::ImportDialog(QWidget *parent, const QString &initial)
    : Dialog(parent, tr("Import profiles or YaCy crawls"), QDialogButtonBox::Ok | QDialogButtonBox::Cancel, {110, 20})
{
    auto *text = new QPlainTextEdit(initial);
    text->selectAll();
    text->setObjectName("importText");
    text->setAccessibleName(tr("YaCy calls"));
    text->setPlaceholderText("http://localhost:8090/Crawler_p.html?crawlingstart=1&crawlingURL=https://example.org/");
    text->setTabChangesFocus(true);
    content->addWidget(
        new PlainLabel(tr("Paste calls from YaCy's Process Scheduler, one per line, or the XML of its crawl profiles. "
                          "Each becomes a profile, with a report of what differs. No crawl is started.")));
    content->addWidget(text, 1);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("&Import"));
    buttons->button(QDialogButtonBox::Ok)->setDefault(true);
    setAcceptable(!initial.isEmpty());
    connect(text, &QPlainTextEdit::textChanged, this, [this, text] { setAcceptable(!text->document()->isEmpty()); });
    submitWith([this, text] {
        emit textGiven(text->toPlainText());
        accept();
    });
    connect(buttons->addButton(tr("From &files..."), QDialogButtonBox::ActionRole), &QPushButton::clicked, this,
            [this] {
                if (const QStringList paths = QFileDialog::getOpenFileNames(this, windowTitle()); !paths.isEmpty()) {
                    emit filesChosen(paths);
                    accept();
                }
            });
}

} // namespace cw
