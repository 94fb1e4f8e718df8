#include "help/WelcomePane.h"

#include "widgets/Actions.h"
#include "widgets/Layouts.h"
#include "widgets/PlainLabel.h"
#include "widgets/Theme.h"

namespace cw {

WelcomePane::WelcomePane(QAction *trySample, QAction *import, QAction *manual)
{
    setObjectName("welcome");
    PlainLabel *title = newCaption(tr("Welcome to Crawlwright"));
    title->setFont(scaledFont(font(), 1.4));
    QBoxLayout *column = columnOf({title, new PlainLabel(tr("It shows what a crawl will do before it runs."))});
    const auto addWay = [&](const QString &caption, const QString &text, QAction *action) {
        column->addSpacing(fontMetrics().height());
        column->addWidget(newCaption(caption));
        column->addWidget(new PlainLabel(text));
        if (action)
            column->addWidget(newButtonFor(action), 0, Qt::AlignLeft);
    };
    addWay(tr("Crawl a site"),
           tr("Type its address under Start URLs. Then probe the site to see a preview, or start at once."), nullptr);
    addWay(tr("See how it works"),
           tr("A small site on this machine has a robots rule, a broken link, a PDF and an endless calendar. "
              "It takes a minute, and needs no network."),
           trySample);
    addWay(tr("Come from YaCy"), tr("Paste the call of a crawl, and get a profile with the same options."), import);
    addWay(tr("Read first"), tr("The manual is built in."), manual);
    column->addStretch();
    column->setContentsMargins(fontMetrics().height(), 0, 0, 0);
    setLayout(column);
}

} // namespace cw
