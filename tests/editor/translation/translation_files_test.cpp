#include "tests/runner/scratch.h"
#include "tests/runner/suite.h"

#include <QDir>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace bw::testing {

class TranslationFilesTest : public QObject {
    Q_OBJECT

    // %1 and %n, a sentence's {fields} and [optional words], and a file dialog's patterns.
    static QStringList placeholdersIn(const QString& text)
    {
        static const QRegularExpression placeholder(R"(%[1-9n]|\{[a-z_]+\}|[\[\]]|\*\.\w+|;;)");
        QStringList found;
        for (const QRegularExpressionMatch& match : placeholder.globalMatch(text))
            found << match.captured();
        found.sort();
        return found;
    }

    // Pairs of a source and its translation, or one of its plural forms.
    static QList<std::pair<QString, QString>> translationsIn(const QString& path)
    {
        QList<std::pair<QString, QString>> pairs;
        QXmlStreamReader xml(bytesOf(path));
        QString source;
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"source") {
                source = xml.readElementText();
            } else if (xml.name() == u"numerusform" || (xml.name() == u"translation" && !source.contains("%n"))) {
                if (const QString text = xml.readElementText(); !text.isEmpty())
                    pairs << std::pair(source, text);
            }
        }
        return xml.hasError() ? decltype(pairs)() : pairs;
    }

private slots:
    void aLostOrRenamedPlaceholderIsSeen()
    {
        QCOMPARE(placeholdersIn("%2 de %1"), placeholdersIn("%1's %2"));
        QVERIFY(placeholdersIn("%1") != placeholdersIn("%1 of %2"));
        QVERIFY(placeholdersIn("Usar {habilidad}") != placeholdersIn("Use {skill}"));
    }

    void everyTranslationKeepsItsPlaceholders()
    {
        const QFileInfoList files = QDir(BATTLEWRIGHT_SOURCE_DIR "/translations").entryInfoList({"editor_*.ts"});
        QVERIFY(files.size() >= 3);
        QStringList faults;
        qsizetype checked = 0;
        for (const QFileInfo& file : files) {
            for (const auto& [source, translation] : translationsIn(file.filePath())) {
                ++checked;
                if (placeholdersIn(source) != placeholdersIn(translation))
                    faults << file.fileName() + ": " + source + " → " + translation;
            }
        }
        QVERIFY(checked > 5000);
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }
};

const bool translationFilesTestRegistered = registerSuite<TranslationFilesTest>();

} // namespace bw::testing

#include "translation_files_test.moc"
