#include "app/editor/start/sample_gallery.h"
#include "engine/schema/walk.h"
#include "tests/editor/driver.h"

#include <QSettings>

namespace bw::testing {
namespace {

// Reads what the window shows under the pseudo-language, where plain letters have missed translation.
class Proofreader {
public:
    explicit Proofreader(Driver& ui)
        : m_ui(ui)
    {
        QSettings().setValue("language", "pseudo");
        ui.restart();
    }

    void read(const QString& place)
    {
        m_ui.settle();
        readBelow(m_ui.window().contentItem(), place);
    }

    // The names of the visible controls that start so.
    QStringList controls(const QString& start) const
    {
        QStringList names;
        gatherNames(m_ui.window().contentItem(), start, names);
        return names;
    }

    void readEachTab(const QString& place)
    {
        read(place);
        for (const QString& tab : controls("tab:")) {

            m_ui.click(tab);
            for (const QString& fold : controls("fold:"))
                m_ui.click(fold);
            read(place);
        }
    }

    // Each text that has plain words, with where it was first seen.
    QString missed() const
    {
        const QStringList own = projectsOwnText();
        QStringList lines;
        for (const auto& [text, place] : m_seen.asKeyValueRange()) {
            if (hasPlainWords(text, own))
                lines << place + ": " + text;
        }
        return lines.join(u'\n');
    }

    void allow(const QString& text) { m_allowed << text; }
    qsizetype textsRead() const { return m_seen.size(); }

private:
    static void gatherNames(const QQuickItem* item, const QString& start, QStringList& names)
    {
        if (!item->isVisible())
            return;
        if (item->objectName().startsWith(start) && !names.contains(item->objectName()))
            names << item->objectName();
        for (const QQuickItem* child : item->childItems())
            gatherNames(child, start, names);
    }

    void readBelow(const QQuickItem* item, const QString& place)
    {
        // The log is the game's own text, in the game's language.
        if (!item->isVisible() || QByteArray(item->metaObject()->className()).startsWith("PreviewLogLine_"))
            return;
        QStringList texts{item->property("hint").toString(), item->property("placeholderText").toString()};
        if (item->inherits("QQuickText"))
            texts << item->property("text").toString();
        for (const QString& text : texts) {
            if (!m_seen.contains(text))
                m_seen[text] = place;
        }
        for (const QQuickItem* child : item->childItems())
            readBelow(child, place);
    }

    // The longest first, so that a note goes before the names in it.
    QStringList projectsOwnText() const
    {
        QStringList own{QFileInfo(m_ui.editor().project()->path()).fileName()};
        own << m_allowed << m_ui.editor().files()->property("samples").toStringList();
        for (const QVariant& card : editor::sampleCards())
            own << card.toMap()["title"].toString();
        for (const content::KindInfo& kind : content::kinds()) {
            for (const content::RecordPtr& record : m_ui.content().records(kind.kind)) {
                schema::walk(kind.type(), kind.encode(*record), [&own](const auto&, const schema::ValueLocation& site) {
                    if (site.type->shape >= schema::Shape::Text && site.type->shape <= schema::Shape::Color)
                        own << QString::fromStdString(site.value->text()).split(u'\n', Qt::SkipEmptyParts);
                });
            }
        }
        own.removeDuplicates();
        std::ranges::sort(own, std::greater(), &QString::size);
        return own;
    }

    static bool hasPlainWords(QString text, const QStringList& own)
    {
        static const QRegularExpression plainWord("[A-Za-z]{2}");
        // Keys, paths, sizes, placeholders, formulas and the program's name are the same in every language.
        static const QRegularExpression neutral(
            R"(\b(Ctrl|Shift|Alt)\+[\w+]+|^(Del|Esc|F, H, Delete)$|(?<!\w)/\S+/\S+|\b[A-Z]:[\\/]\S+|\b[kKM]B\b|\{\w+\}|)"
            R"(\bMath\.\w+|\b[abv]\.\w+|^alive\(enemies\)|Battlewright)");
        if (!text.contains(plainWord))
            return false;
        for (const QString& data : own) {
            if (text.contains(data))
                text.remove(QRegularExpression("(?<![A-Za-z.])" + QRegularExpression::escape(data) + "(?![A-Za-z])"));
        }
        return text.remove(neutral).contains(plainWord);
    }

    Driver& m_ui;
    QMap<QString, QString> m_seen;
    QStringList m_allowed;
};

} // namespace

class PseudoLanguageTest : public QObject {
    Q_OBJECT

private slots:
    void plainWordsAreFound()
    {
        Driver ui;
        Proofreader reader(ui);
        emit ui.editor().project()->alerted({}, "Never marked");
        reader.read("alert");
        QCOMPARE(reader.missed(), "alert: Never marked");
    }

    void everyKindsPageIsTranslated()
    {
        Driver ui;
        Proofreader reader(ui);

        for (const content::KindInfo& kind : content::kinds()) {
            const QString key = editor::toQt(kind.key);
            ui.click("kind:" + key);
            if (ui.shows("createFirst")) {
                reader.read(key);
                ui.click("createFirst");
            }
            reader.readEachTab(key);
        }
        QVERIFY(reader.textsRead() > 1000);
        QCOMPARE(reader.missed(), "");
    }

    void everyKindsTableIsTranslated()
    {
        Driver ui;
        Proofreader reader(ui);
        ui.editor().sheets()->grid()->setProperty("shown", true);
        for (const content::KindInfo& kind : content::kinds()) {
            ui.click("kind:" + editor::toQt(kind.key));
            reader.read(editor::toQt(kind.key));
        }
        ui.click("kind:skills");
        ui.click("tableColumns");
        reader.read("columns");
        ui.click("addFormula");
        ui.retype("columnFormula", "1 +");
        // A formula's words and a sheet's header are the same in every language.
        reader.allow(ui.editor().sheets()->grid()->property("columns").value<QObject*>()->property("words").toString());
        reader.allow("(accuracy)");
        reader.read("formula column");
        ui.press(Qt::Key_Escape);
        ui.editor().sheets()->csv()->propose(
            "1.2", "key,accuracy\n" + ui.content().records(content::Kind::Skill).front()->key + ",?");
        reader.read("sheet");
        QVERIFY(ui.shows("csvLine:0"));
        QVERIFY(reader.textsRead() > 300);
        QCOMPARE(reader.missed(), "");
    }

    void menusAndDialogsAreTranslated()
    {
        Driver ui;
        Proofreader reader(ui);
        ui.click("kind:enemies");
        QMap<QString, QString> menuOf;
        for (const QString& menu : reader.controls("menuBar:")) {
            ui.click(menu);
            reader.read("menu");
            for (const QString& command : reader.controls("menu:"))
                menuOf[command] = menu;
            ui.press(Qt::Key_Escape);
        }
        for (const QString command :
             {"backups", "tags", "delete", "replace", "goTo", "unused", "firstFight", "formulaHelp", "keyHelp"}) {
            ui.click(menuOf["menu:" + command]);
            const qsizetype before = reader.textsRead();
            ui.click("menu:" + command);
            reader.read(command);
            QVERIFY2(reader.textsRead() > before, qPrintable(command));
            ui.press(Qt::Key_Escape);
        }
        ui.editor().language()->explainCorrecting();
        reader.read("correcting");
        ui.press(Qt::Key_Escape);

        ui.click("stats.atk");
        ui.press(Qt::ALT | Qt::Key_T);
        QVERIFY(ui.shows("tuneTitle"));
        reader.read("tuning");
        ui.click("tuneClose");

        ui.click("balanceButton");
        QTRY_VERIFY_WITH_TIMEOUT(!ui.editor().balance()->report()->headline().isEmpty(), 120'000);
        reader.read("balance");

        ui.click(menuOf["menu:startScreen"]);
        ui.click("menu:startScreen");
        QVERIFY(ui.shows("startNew"));
        reader.read("start");
        QCOMPARE(reader.missed(), "");
    }

    void theForecastIsTranslated()
    {
        Driver ui;
        Proofreader reader(ui);
        ui.editor().balance()->setLive(true);
        const QObject* forecast = ui.editor().balance()->forecast();
        QTRY_VERIFY_WITH_TIMEOUT(!forecast->property("figures").toMap()["difficulty"].toString().isEmpty(), 120'000);
        reader.read("forecast");
        QCOMPARE(reader.missed(), "");
    }

    void problemsAreTranslated()
    {
        Driver ui;
        Proofreader reader(ui);
        const schema::Path skill{"skills", ui.content().records(content::Kind::Skill).front()->key};
        const schema::Path troop{"troops", ui.content().records(content::Kind::Troop).front()->key};
        const schema::Path pool{"pools", ui.content().records(content::Kind::Pool).front()->key};
        QVERIFY(ui.editor().project()->apply("-",
                                             {content::Edit::set(skill / "steps", schema::Value::List()),
                                              content::Edit::set(troop / "members", schema::Value::List()),
                                              content::Edit::set(pool / "maximum", "1 +")}));
        ui.click("problemCounts");
        QVERIFY(ui.shows("problemRow:2"));
        reader.read("problems");
        ui.click("exportButton");
        reader.read("export");
        QVERIFY(!ui.prompt().isEmpty());
        QCOMPARE(reader.missed(), "");
    }
};

const bool pseudoLanguageTestRegistered = registerSuite<PseudoLanguageTest>();

} // namespace bw::testing

#include "pseudo_language_test.moc"
