<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>AddPartButton</name>
    <message>
        <source>+ Add %1</source>
        <translation>+ %1を追加</translation>
    </message>
</context>
<context>
    <name>AiOddsCard</name>
    <message>
        <source>By the rules of its phase “%1”.</source>
        <translation>フェーズ「%1」のルールに従います。</translation>
    </message>
    <message>
        <source>How likely each rule is to be followed.</source>
        <translation>各ルールが選ばれる確率です。</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>確率</translation>
    </message>
    <message>
        <source>on turn</source>
        <translation>ターン</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>ターン</translation>
    </message>
    <message>
        <source>at</source>
        <translation>残り</translation>
    </message>
    <message>
        <source>Its life, in percent</source>
        <translation>ライフ（%）</translation>
    </message>
    <message>
        <source>% life</source>
        <translation>% のライフ</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>パーティ</translation>
    </message>
</context>
<context>
    <name>AssetDrop</name>
    <message>
        <source>Drop images, sounds or fonts. A folder fills the missing assets by name.</source>
        <translation>画像・音声・フォントをドロップします。フォルダなら、不足している素材を名前で補います。</translation>
    </message>
</context>
<context>
    <name>AssetView</name>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>試聴</translation>
    </message>
    <message>
        <source>Quick Jab deals 1,234!</source>
        <translation>Quick Jab で 1,234 のダメージ！</translation>
    </message>
    <message>
        <source>Reloads when %1 is saved.</source>
        <translation>%1 が保存されると再読み込みします。</translation>
    </message>
    <message>
        <source>Replace the file…</source>
        <translation>ファイルを差し替え…</translation>
    </message>
    <message>
        <source>Choose its file…</source>
        <translation>ファイルを選択…</translation>
    </message>
    <message>
        <source>You can also drop files or a folder anywhere on the window.</source>
        <translation>ファイルやフォルダは、ウィンドウのどこにでもドロップできます。</translation>
    </message>
    <message>
        <source>Find %1 missing in a folder…</source>
        <translation>不足している %1 件をフォルダから探す…</translation>
    </message>
    <message>
        <source>Import a folder…</source>
        <translation>フォルダをインポート…</translation>
    </message>
    <message>
        <source>Stop reloading</source>
        <translation>再読み込みをやめる</translation>
    </message>
</context>
<context>
    <name>BackupsPrompt</name>
    <message>
        <source>Restore</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Shows what has changed since this backup, and what that did to the fights.</source>
        <translation>このバックアップからの変更点と、戦闘への影響を表示します。</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>比較…</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>バックアップ</translation>
    </message>
    <message>
        <source>They are kept in %1</source>
        <translation>保存先: %1</translation>
    </message>
</context>
<context>
    <name>BalancePage</name>
    <message>
        <source>Balance</source>
        <translation>バランス</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>再実行</translation>
    </message>
    <message>
        <source>Also plays the expert: its goals, each troop&apos;s ladder, and exploits. It takes up to half a minute for each hard fight.</source>
        <translation>上級者ボットでもプレイし、その目標、各敵グループの腕前別勝率、抜け道を調べます。難しい戦闘1つにつき最大30秒かかります。</translation>
    </message>
    <message>
        <source>Deep run</source>
        <translation>詳細実行</translation>
    </message>
    <message>
        <source>Writes this page as one HTML file.</source>
        <translation>このページを1つの HTML ファイルに書き出します。</translation>
    </message>
    <message>
        <source>Save report…</source>
        <translation>レポートを保存…</translation>
    </message>
    <message>
        <source>Close the Balance page</source>
        <translation>バランスのページを閉じる</translation>
    </message>
    <message>
        <source>Playing… %1%  %2</source>
        <translation>プレイ中… %1%  %2</translation>
    </message>
    <message>
        <source>Cancelled. These figures are from before the last edit.</source>
        <translation>中止しました。これは最後の編集より前の数値です。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>中止しました。</translation>
    </message>
</context>
<context>
    <name>BattleActions</name>
    <message>
        <source>Restart the preview</source>
        <translation>プレビューをやり直す</translation>
    </message>
    <message>
        <source>Resume the preview</source>
        <translation>プレビューを再開</translation>
    </message>
    <message>
        <source>Pause the preview</source>
        <translation>プレビューを一時停止</translation>
    </message>
    <message>
        <source>Play one action</source>
        <translation>1行動だけ進める</translation>
    </message>
    <message>
        <source>Take the heroes back from the bot</source>
        <translation>アクターの操作をボットから戻す</translation>
    </message>
    <message>
        <source>Let the bot play the heroes</source>
        <translation>アクターをボットに任せる</translation>
    </message>
</context>
<context>
    <name>CellGrid</name>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Fill down</source>
        <translation>下へコピー</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Show on its page</source>
        <translation>ページで表示</translation>
    </message>
</context>
<context>
    <name>CellHeader</name>
    <message>
        <source>Sort by %1</source>
        <translation>%1で並べ替え</translation>
    </message>
    <message>
        <source>Sort, lowest first</source>
        <translation>昇順で並べ替え</translation>
    </message>
    <message>
        <source>Sort, highest first</source>
        <translation>降順で並べ替え</translation>
    </message>
    <message>
        <source>The project&apos;s own order</source>
        <translation>プロジェクトの順序</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>左へ移動</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>右へ移動</translation>
    </message>
    <message>
        <source>Wider</source>
        <translation>広くする</translation>
    </message>
    <message>
        <source>Narrower</source>
        <translation>狭くする</translation>
    </message>
    <message>
        <source>Change the formula…</source>
        <translation>計算式を変更…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隠す</translation>
    </message>
</context>
<context>
    <name>CellRow</name>
    <message>
        <source>missing</source>
        <translation>見つかりません</translation>
    </message>
</context>
<context>
    <name>ClauseList</name>
    <message>
        <source>Holds with</source>
        <translation>成立条件:</translation>
    </message>
    <message>
        <source>With no clauses, it always holds.</source>
        <translation>条件がなければ、常に成立します。</translation>
    </message>
</context>
<context>
    <name>ClipBar</name>
    <message>
        <source>From frame %1 to %2</source>
        <translation>フレーム %1～%2</translation>
    </message>
</context>
<context>
    <name>ColumnChooser</name>
    <message>
        <source>Search the columns</source>
        <translation>列を検索</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>一致するものがありません。</translation>
    </message>
    <message>
        <source>+ Formula column</source>
        <translation>+ 計算式の列</translation>
    </message>
    <message>
        <source>Back to the usual columns, without your formulas</source>
        <translation>計算式の列を除き、標準の列に戻します</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Back to %1</source>
        <translation>%1 に戻る</translation>
    </message>
    <message>
        <source>Start screen</source>
        <translation>スタート画面</translation>
    </message>
    <message>
        <source>New project…</source>
        <translation>新規プロジェクト…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>Import from RPG Maker…</source>
        <translation>RPGツクールからインポート…</translation>
    </message>
    <message>
        <source>Show the import&apos;s report</source>
        <translation>インポートのレポートを表示</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>コピーを保存…</translation>
    </message>
    <message>
        <source>Backups…</source>
        <translation>バックアップ…</translation>
    </message>
    <message>
        <source>Export pack…</source>
        <translation>パックを書き出す…</translation>
    </message>
    <message>
        <source>Export web page…</source>
        <translation>ウェブページを書き出す…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Undo %1</source>
        <translation>元に戻す %1</translation>
    </message>
    <message>
        <source>Redo %1</source>
        <translation>やり直す %1</translation>
    </message>
    <message>
        <source>Import a file…</source>
        <translation>ファイルをインポート…</translation>
    </message>
    <message>
        <source>New %1</source>
        <translation>%1を新規作成</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>%1を複製</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1を削除</translation>
    </message>
    <message>
        <source>Select all %1</source>
        <translation>%1をすべて選択</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>バランス</translation>
    </message>
    <message>
        <source>Filter %1</source>
        <translation>%1を検索</translation>
    </message>
    <message>
        <source>Hide problems</source>
        <translation>問題を隠す</translation>
    </message>
    <message>
        <source>Show problems</source>
        <translation>問題を表示</translation>
    </message>
    <message>
        <source>Reset the panes</source>
        <translation>ペインの配置をリセット</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>ダークテーマ</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>ライトテーマ</translation>
    </message>
    <message>
        <source>Your first fight</source>
        <translation>はじめての戦闘</translation>
    </message>
    <message>
        <source>Writing formulas</source>
        <translation>計算式の書き方</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー操作</translation>
    </message>
    <message>
        <source>Every change is saved as you make it.</source>
        <translation>変更はその都度保存されます。</translation>
    </message>
    <message>
        <source>Write back to RPG Maker…</source>
        <translation>RPGツクールに書き戻す…</translation>
    </message>
    <message>
        <source>Bring in changes from RPG Maker…</source>
        <translation>RPGツクールの変更を取り込む…</translation>
    </message>
    <message>
        <source>Export Godot project…</source>
        <translation>Godot プロジェクトを書き出す…</translation>
    </message>
    <message>
        <source>Export Windows game…</source>
        <translation>Windows 用ゲームを書き出す…</translation>
    </message>
    <message>
        <source>Export Linux game…</source>
        <translation>Linux 用ゲームを書き出す…</translation>
    </message>
</context>
<context>
    <name>ComparisonPrompt</name>
    <message>
        <source>Troop</source>
        <translation>敵グループ</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>勝率</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>ターン</translation>
    </message>
    <message>
        <source>Life left</source>
        <translation>残りライフ</translation>
    </message>
    <message>
        <source>Fights that play differently</source>
        <translation>結果が変わる戦闘</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>変更点</translation>
    </message>
    <message>
        <source>Makes this record what it is in the backup. Undo reverses that.</source>
        <translation>このデータをバックアップの状態に戻します。この操作も元に戻せます。</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>戻す</translation>
    </message>
</context>
<context>
    <name>ConflictCard</name>
    <message>
        <source>Replace the file with mine</source>
        <translation>ファイルを自分の内容で置換</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>自分の内容を残す</translation>
    </message>
    <message>
        <source>Take theirs</source>
        <translation>相手の内容を使う</translation>
    </message>
</context>
<context>
    <name>Counts</name>
    <message numerus="yes">
        <source>%n heroes</source>
        <extracomment>records</extracomment>
        <translation>
            <numerusform>アクター%n人</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n classes</source>
        <extracomment>records</extracomment>
        <translation>
            <numerusform>職業%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n parties</source>
        <extracomment>records</extracomment>
        <translation>
            <numerusform>パーティ%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n enemies</source>
        <extracomment>records</extracomment>
        <translation>
            <numerusform>敵キャラ%n体</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n skills</source>
        <extracomment>records</extracomment>
        <translation>
            <numerusform>スキル%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n menus</source>
        <extracomment>records</extracomment>
        <translation>
            <numerusform>メニュー%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n items</source>
        <extracomment>records</extracomment>
        <translation>
            <numerusform>アイテム%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n equipment</source>
        <extracomment>records</extracomment>
        <translation>
            <numerusform>装備%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n states</source>
        <extracomment>records</extracomment>
        <translation>
            <numerusform>ステート%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hazards</source>
        <extracomment>records</extracomment>
        <translation>
            <numerusform>地形効果%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n troops</source>
        <extracomment>records</extracomment>
        <translation>
            <numerusform>敵グループ%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n routes</source>
        <extracomment>records</extracomment>
        <translation>
            <numerusform>ルート%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shared events</source>
        <extracomment>records</extracomment>
        <translation>
            <numerusform>コモンイベント%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n bots</source>
        <extracomment>records</extracomment>
        <translation>
            <numerusform>ボット%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rules</source>
        <extracomment>records</extracomment>
        <translation>
            <numerusform>ルール%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stats</source>
        <extracomment>records</extracomment>
        <translation>
            <numerusform>能力値%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pools</source>
        <extracomment>records</extracomment>
        <translation>
            <numerusform>リソース%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n elements</source>
        <extracomment>records</extracomment>
        <translation>
            <numerusform>属性%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n variables</source>
        <extracomment>records</extracomment>
        <translation>
            <numerusform>変数%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n screens</source>
        <extracomment>records</extracomment>
        <translation>
            <numerusform>画面%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n skins</source>
        <extracomment>records</extracomment>
        <translation>
            <numerusform>スキン%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n backgrounds</source>
        <extracomment>records</extracomment>
        <translation>
            <numerusform>背景%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sequences</source>
        <extracomment>records</extracomment>
        <translation>
            <numerusform>シーケンス%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n animations</source>
        <extracomment>records</extracomment>
        <translation>
            <numerusform>アニメーション%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n assets</source>
        <extracomment>records</extracomment>
        <translation>
            <numerusform>素材%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n settings</source>
        <extracomment>records</extracomment>
        <translation>
            <numerusform>設定%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n languages</source>
        <extracomment>records</extracomment>
        <translation>
            <numerusform>言語%n件</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CsvPrompt</name>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
</context>
<context>
    <name>CurveCard</name>
    <message>
        <source>This is the class&apos;s curve, which its other heroes share.</source>
        <translation>これは職業の曲線で、同じ職業のアクターと共通です。</translation>
    </message>
    <message>
        <source>Drag a handle, or give it the focus and press Up or Down.</source>
        <translation>ハンドルをドラッグするか、フォーカスして上下キーを押します。</translation>
    </message>
    <message>
        <source>%1&apos;s curves</source>
        <translation>%1の曲線</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>曲線</translation>
    </message>
</context>
<context>
    <name>CurveChart</name>
    <message>
        <source>Level %1: %2</source>
        <translation>レベル %1: %2</translation>
    </message>
    <message>
        <source>Lv 1</source>
        <translation>Lv 1</translation>
    </message>
</context>
<context>
    <name>DamageStageRow</name>
    <message>
        <source>changes</source>
        <translation>対象:</translation>
    </message>
    <message>
        <source>to</source>
        <translation>に代入</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>適用なし</translation>
    </message>
</context>
<context>
    <name>EditorLanguage</name>
    <message>
        <source>English</source>
        <extracomment>Write the name of your own language, in that language.</extracomment>
        <translation>日本語</translation>
    </message>
    <message>
        <source>The language changes at the next start</source>
        <translation>言語は次回の起動時に切り替わります</translation>
    </message>
    <message>
        <source>Quit Battlewright and open it again. Your game&apos;s own text stays as it is.</source>
        <translation>Battlewright を終了して、もう一度開いてください。ゲーム内のテキストは変わりません。</translation>
    </message>
</context>
<context>
    <name>EditorLanguageMenu</name>
    <message>
        <source>Language</source>
        <extracomment>Keep the English word too, for someone who cannot read this language.</extracomment>
        <translation>言語 (Language)</translation>
    </message>
    <message>
        <source>Correct a translation…</source>
        <translation>翻訳を修正する…</translation>
    </message>
</context>
<context>
    <name>EffectTimeline</name>
    <message>
        <source>The animation at the playhead</source>
        <translation>再生位置のアニメーション</translation>
    </message>
    <message>
        <source>%1 frames, %2 s. Drag a bar, or its end.</source>
        <translation>%1 フレーム（%2 秒）。バーをドラッグ</translation>
    </message>
    <message>
        <source>Add particles, a flash or a sound.</source>
        <translation>パーティクル、フラッシュ、効果音を追加します。</translation>
    </message>
</context>
<context>
    <name>EffectTrack</name>
    <message>
        <source>From frame %1 to %2</source>
        <translation>フレーム %1～%2</translation>
    </message>
</context>
<context>
    <name>ElementPage</name>
    <message>
        <source>In play</source>
        <translation>使用箇所</translation>
    </message>
</context>
<context>
    <name>EndingsCard</name>
    <message>
        <source>How it can end</source>
        <translation>戦闘の終わり方</translation>
    </message>
</context>
<context>
    <name>EnemyPage</name>
    <message>
        <source>Makes a troop of this enemy, to place, fight and balance it.</source>
        <translation>この敵キャラの敵グループを作り、配置・戦闘・調整できるようにします。</translation>
    </message>
    <message>
        <source>+ New troop with it</source>
        <translation>+ 敵グループを作成</translation>
    </message>
</context>
<context>
    <name>EnemyPalette</name>
    <message>
        <source>Drag an enemy onto the stage, or click it.</source>
        <translation>敵キャラをステージへドラッグするか、クリックします。</translation>
    </message>
    <message>
        <source>No enemy matches.</source>
        <translation>一致する敵キャラがいません。</translation>
    </message>
    <message>
        <source>Make an enemy under Enemies in the side bar, and it will appear here.</source>
        <translation>サイドバーの「敵キャラ」で作成すると、ここに表示されます。</translation>
    </message>
    <message>
        <source>Filter enemies</source>
        <translation>敵を検索</translation>
    </message>
</context>
<context>
    <name>EquippedStatsCard</name>
    <message>
        <source>Of two pieces in one slot, the later is worn.</source>
        <translation>同じスロットに2つある場合は、後のものを装備します。</translation>
    </message>
    <message>
        <source>Resulting stats</source>
        <translation>最終的な能力値</translation>
    </message>
</context>
<context>
    <name>ExportPrompts</name>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Preparing the art and sound. The next export reuses the drawings that have not changed.</source>
        <translation>画像と音声を準備しています。次回の書き出しでは、変更のない絵を再利用します。</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>%1 を書き出し中</translation>
    </message>
    <message>
        <source>Players may notice these. Click one to go to it.</source>
        <translation>プレイヤーが気づくかもしれない点です。クリックするとその場所へ移動します。</translation>
    </message>
    <message numerus="yes">
        <source>%1 was exported with %n warning(s)</source>
        <translation>
            <numerusform>%1 を書き出しました（警告 %n 件）</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FieldGrid</name>
    <message>
        <source>Field, column %1, row %2</source>
        <translation>フィールド、%1 列 %2 行</translation>
    </message>
    <message>
        <source>%1, column %2, row %3</source>
        <translation>%1、%2 列 %3 行</translation>
    </message>
</context>
<context>
    <name>FieldPainterCard</name>
    <message>
        <source>Paint with the pointer, or with the arrow keys and Space. The right button clears. Drag anyone to where they start; the faint ones take a free cell.</source>
        <translation>マウス、または矢印キーと Space で塗ります。右ボタンで消します。バトラーは開始位置へドラッグできます。薄く表示されたものは空きマスに入ります。</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>通行不可</translation>
    </message>
    <message>
        <source>Nobody can enter it</source>
        <translation>誰も入れません</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>悪路</translation>
    </message>
    <message>
        <source>Entering it uses up more of a move</source>
        <translation>入ると移動力を多く使います</translation>
    </message>
    <message>
        <source>Hazard</source>
        <translation>地形効果</translation>
    </message>
    <message>
        <source>It acts on whoever is there</source>
        <translation>そこにいる者に作用します</translation>
    </message>
    <message>
        <source>Add one under Hazards first</source>
        <translation>先に「地形効果」で追加してください</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>平地</translation>
    </message>
    <message>
        <source>Plain ground</source>
        <translation>普通の地面</translation>
    </message>
    <message>
        <source>Cost of a slow cell</source>
        <translation>悪路の移動コスト</translation>
    </message>
    <message>
        <source>Costs %1</source>
        <translation>コスト %1</translation>
    </message>
    <message>
        <source>Hazard to paint</source>
        <translation>塗る地形効果</translation>
    </message>
</context>
<context>
    <name>FieldSection</name>
    <message>
        <source>More</source>
        <translation>その他</translation>
    </message>
</context>
<context>
    <name>Fields</name>
    <message>
        <source>Element</source>
        <extracomment>Element: kind of record</extracomment>
        <translation>属性</translation>
    </message>
    <message>
        <source>Hero</source>
        <extracomment>Hero: kind of record</extracomment>
        <translation>アクター</translation>
    </message>
    <message>
        <source>Heroes</source>
        <extracomment>Hero: kind of record</extracomment>
        <translation>アクター</translation>
    </message>
    <message>
        <source>Battlers</source>
        <extracomment>Hero: side bar heading</extracomment>
        <translation>バトラー</translation>
    </message>
    <message>
        <source>Someone the player commands.</source>
        <extracomment>Hero: help</extracomment>
        <translation>プレイヤーが操作する人物です。</translation>
    </message>
    <message>
        <source>Class</source>
        <extracomment>Class: kind of record</extracomment>
        <translation>職業</translation>
    </message>
    <message>
        <source>Classes</source>
        <extracomment>Class: kind of record</extracomment>
        <translation>職業</translation>
    </message>
    <message>
        <source>How heroes grow with their level.</source>
        <extracomment>Class: help</extracomment>
        <translation>レベルに応じたアクターの成長のしかたです。</translation>
    </message>
    <message>
        <source>Party</source>
        <extracomment>Party: kind of record</extracomment>
        <translation>パーティ</translation>
    </message>
    <message>
        <source>Parties</source>
        <extracomment>Party: kind of record</extracomment>
        <translation>パーティ</translation>
    </message>
    <message>
        <source>The heroes and items that a battle is tested with.</source>
        <extracomment>Party: help</extracomment>
        <translation>戦闘のテストに使うアクターとアイテムです。</translation>
    </message>
    <message>
        <source>Enemy</source>
        <extracomment>Enemy: kind of record</extracomment>
        <translation>敵キャラ</translation>
    </message>
    <message>
        <source>Enemies</source>
        <extracomment>Enemy: kind of record</extracomment>
        <translation>敵キャラ</translation>
    </message>
    <message>
        <source>A foe, with its stats, its habits and its spoils.</source>
        <extracomment>Enemy: help</extracomment>
        <translation>能力値、行動パターン、報酬を持つ敵です。</translation>
    </message>
    <message>
        <source>Skill</source>
        <extracomment>Skill: kind of record</extracomment>
        <translation>スキル</translation>
    </message>
    <message>
        <source>Skills</source>
        <extracomment>Skill: kind of record</extracomment>
        <translation>スキル</translation>
    </message>
    <message>
        <source>Actions</source>
        <extracomment>Skill: side bar heading</extracomment>
        <translation>行動</translation>
    </message>
    <message>
        <source>Something a battler does with a turn.</source>
        <extracomment>Skill: help</extracomment>
        <translation>バトラーがターンを使って行うことです。</translation>
    </message>
    <message>
        <source>Menu</source>
        <extracomment>Menu: kind of record</extracomment>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>Menus</source>
        <extracomment>Menu: kind of record</extracomment>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>What a hero may choose from.</source>
        <extracomment>Menu: help</extracomment>
        <translation>アクターが選べるものです。</translation>
    </message>
    <message>
        <source>Item</source>
        <extracomment>Item: kind of record</extracomment>
        <translation>アイテム</translation>
    </message>
    <message>
        <source>Items</source>
        <extracomment>Item: kind of record</extracomment>
        <translation>アイテム</translation>
    </message>
    <message>
        <source>Something the party carries and uses up.</source>
        <extracomment>Item: help</extracomment>
        <translation>パーティが持ち歩いて消費するものです。</translation>
    </message>
    <message>
        <source>Equipment</source>
        <extracomment>Equipment: kind of record</extracomment>
        <translation>装備</translation>
    </message>
    <message>
        <source>Something a hero wears or wields.</source>
        <extracomment>Equipment: help</extracomment>
        <translation>アクターが身に着けるものや持つものです。</translation>
    </message>
    <message>
        <source>State</source>
        <extracomment>State: kind of record</extracomment>
        <translation>ステート</translation>
    </message>
    <message>
        <source>States</source>
        <extracomment>State: kind of record</extracomment>
        <translation>ステート</translation>
    </message>
    <message>
        <source>A passing condition, such as poison or haste.</source>
        <extracomment>State: help</extracomment>
        <translation>毒やヘイストなどの一時的な状態です。</translation>
    </message>
    <message>
        <source>Hazard</source>
        <extracomment>Hazard: kind of record</extracomment>
        <translation>地形効果</translation>
    </message>
    <message>
        <source>Hazards</source>
        <extracomment>Hazard: kind of record</extracomment>
        <translation>地形効果</translation>
    </message>
    <message>
        <source>Ground on a field that acts on whoever is there, such as fire or a healing spring.</source>
        <extracomment>Hazard: help</extracomment>
        <translation>炎や癒しの泉など、そこにいる者に作用するフィールドの地面です。</translation>
    </message>
    <message>
        <source>Troop</source>
        <extracomment>Troop: kind of record</extracomment>
        <translation>敵グループ</translation>
    </message>
    <message>
        <source>Troops</source>
        <extracomment>Troop: kind of record</extracomment>
        <translation>敵グループ</translation>
    </message>
    <message>
        <source>Battles</source>
        <extracomment>Troop: side bar heading</extracomment>
        <translation>戦闘</translation>
    </message>
    <message>
        <source>One encounter: its enemies, its place and its events.</source>
        <extracomment>Troop: help</extracomment>
        <translation>1つの戦闘です。敵キャラ、場所、イベントからなります。</translation>
    </message>
    <message>
        <source>Route</source>
        <extracomment>Route: kind of record</extracomment>
        <translation>ルート</translation>
    </message>
    <message>
        <source>Routes</source>
        <extracomment>Route: kind of record</extracomment>
        <translation>ルート</translation>
    </message>
    <message>
        <source>A small map, to try fights one after another.</source>
        <extracomment>Route: help</extracomment>
        <translation>連戦を試すための小さなマップです。</translation>
    </message>
    <message>
        <source>Shared event</source>
        <extracomment>Shared event: kind of record</extracomment>
        <translation>コモンイベント</translation>
    </message>
    <message>
        <source>Shared events</source>
        <extracomment>Shared event: kind of record</extracomment>
        <translation>コモンイベント</translation>
    </message>
    <message>
        <source>Steps that many troops or skills run.</source>
        <extracomment>Shared event: help</extracomment>
        <translation>複数の敵グループやスキルが実行するステップです。</translation>
    </message>
    <message>
        <source>Bot</source>
        <extracomment>Bot: kind of record</extracomment>
        <translation>ボット</translation>
    </message>
    <message>
        <source>Bots</source>
        <extracomment>Bot: kind of record</extracomment>
        <translation>ボット</translation>
    </message>
    <message>
        <source>AI rules that play the heroes in simulations.</source>
        <extracomment>Bot: help</extracomment>
        <translation>シミュレーションでアクターを操作する AI ルールです。</translation>
    </message>
    <message>
        <source>Rules</source>
        <extracomment>Rules: kind of record</extracomment>
        <translation>ルール</translation>
    </message>
    <message>
        <source>The turn system and the arithmetic of a battle.</source>
        <extracomment>Rules: help</extracomment>
        <translation>戦闘のターン方式と計算方法です。</translation>
    </message>
    <message>
        <source>Stat</source>
        <extracomment>Stat: kind of record</extracomment>
        <translation>能力値</translation>
    </message>
    <message>
        <source>Stats</source>
        <extracomment>Stat: kind of record</extracomment>
        <translation>能力値</translation>
    </message>
    <message>
        <source>Numbers</source>
        <extracomment>Stat: side bar heading</extracomment>
        <translation>数値</translation>
    </message>
    <message>
        <source>A number that every battler has, such as attack.</source>
        <extracomment>Stat: help</extracomment>
        <translation>攻撃力など、すべてのバトラーが持つ数値です。</translation>
    </message>
    <message>
        <source>Pool</source>
        <extracomment>Pool: kind of record</extracomment>
        <translation>リソース</translation>
    </message>
    <message>
        <source>Pools</source>
        <extracomment>Pool: kind of record</extracomment>
        <translation>リソース</translation>
    </message>
    <message>
        <source>Something spent and refilled, such as HP.</source>
        <extracomment>Pool: help</extracomment>
        <translation>HP など、消費したり回復したりするものです。</translation>
    </message>
    <message>
        <source>Elements</source>
        <extracomment>Element: kind of record</extracomment>
        <translation>属性</translation>
    </message>
    <message>
        <source>A name to resist or be weak to.</source>
        <extracomment>Element: help</extracomment>
        <translation>耐性や弱点の対象になる名前です。</translation>
    </message>
    <message>
        <source>Variable</source>
        <extracomment>Variable: kind of record</extracomment>
        <translation>変数</translation>
    </message>
    <message>
        <source>Variables</source>
        <extracomment>Variable: kind of record</extracomment>
        <translation>変数</translation>
    </message>
    <message>
        <source>A number, switch, battler or timer to remember.</source>
        <extracomment>Variable: help</extracomment>
        <translation>覚えておく数値、スイッチ、バトラー、タイマーです。</translation>
    </message>
    <message>
        <source>Screen</source>
        <extracomment>Screen: kind of record</extracomment>
        <translation>画面</translation>
    </message>
    <message>
        <source>Screens</source>
        <extracomment>Screen: kind of record</extracomment>
        <translation>画面</translation>
    </message>
    <message>
        <source>Look</source>
        <extracomment>Screen: side bar heading</extracomment>
        <translation>見た目</translation>
    </message>
    <message>
        <source>Which menus, panels and gauges a battle shows, and where.</source>
        <extracomment>Screen: help</extracomment>
        <translation>戦闘で表示するメニュー、パネル、ゲージとその位置です。</translation>
    </message>
    <message>
        <source>Skin</source>
        <extracomment>Skin: kind of record</extracomment>
        <translation>スキン</translation>
    </message>
    <message>
        <source>Skins</source>
        <extracomment>Skin: kind of record</extracomment>
        <translation>スキン</translation>
    </message>
    <message>
        <source>How windows, text, gauges, cursors and floating numbers look.</source>
        <extracomment>Skin: help</extracomment>
        <translation>ウィンドウ、文字、ゲージ、カーソル、ポップアップの見た目です。</translation>
    </message>
    <message>
        <source>Background</source>
        <extracomment>Background: kind of record</extracomment>
        <translation>背景</translation>
    </message>
    <message>
        <source>Backgrounds</source>
        <extracomment>Background: kind of record</extracomment>
        <translation>背景</translation>
    </message>
    <message>
        <source>The layers behind and before the battlers.</source>
        <extracomment>Background: help</extracomment>
        <translation>バトラーの奥と手前にあるレイヤーです。</translation>
    </message>
    <message>
        <source>Sequence</source>
        <extracomment>Sequence: kind of record</extracomment>
        <translation>シーケンス</translation>
    </message>
    <message>
        <source>Sequences</source>
        <extracomment>Sequence: kind of record</extracomment>
        <translation>シーケンス</translation>
    </message>
    <message>
        <source>How a skill is acted out: moves, the camera, projectiles and the hit.</source>
        <extracomment>Sequence: help</extracomment>
        <translation>スキルの演出です。移動、カメラ、飛び道具、ヒットからなります。</translation>
    </message>
    <message>
        <source>Animation</source>
        <extracomment>Animation: kind of record</extracomment>
        <translation>アニメーション</translation>
    </message>
    <message>
        <source>Animations</source>
        <extracomment>Animation: kind of record</extracomment>
        <translation>アニメーション</translation>
    </message>
    <message>
        <source>Timed effects that a step plays.</source>
        <extracomment>Animation: help</extracomment>
        <translation>ステップが再生する、時間に沿ったエフェクトです。</translation>
    </message>
    <message>
        <source>Asset</source>
        <extracomment>Asset: kind of record</extracomment>
        <translation>素材</translation>
    </message>
    <message>
        <source>Assets</source>
        <extracomment>Asset: kind of record</extracomment>
        <translation>素材</translation>
    </message>
    <message>
        <source>An image, a sound or a font.</source>
        <extracomment>Asset: help</extracomment>
        <translation>画像、音声、フォントです。</translation>
    </message>
    <message>
        <source>Settings</source>
        <extracomment>Settings: kind of record</extracomment>
        <translation>設定</translation>
    </message>
    <message>
        <source>The project&apos;s title, stage, colours and words.</source>
        <extracomment>Settings: help</extracomment>
        <translation>プロジェクトのタイトル、ステージ、色、用語です。</translation>
    </message>
    <message>
        <source>Key</source>
        <extracomment>Hero: field</extracomment>
        <translation>キー</translation>
    </message>
    <message>
        <source>What formulas, scripts and files call it.</source>
        <extracomment>Hero › Key: help</extracomment>
        <translation>計算式、スクリプト、ファイルで使う名前です。</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>Hero: field</extracomment>
        <translation>名前</translation>
    </message>
    <message>
        <source>What players and lists call it.</source>
        <extracomment>Hero › Name: help</extracomment>
        <translation>プレイヤーと一覧に表示される名前です。</translation>
    </message>
    <message>
        <source>Sprite</source>
        <extracomment>Hero: field</extracomment>
        <translation>画像</translation>
    </message>
    <message>
        <source>As drawn, heroes face left and enemies face right.</source>
        <extracomment>Hero › Sprite: help</extracomment>
        <translation>アクターは左向き、敵キャラは右向きの絵として扱います。</translation>
    </message>
    <message>
        <source>A stand-in</source>
        <extracomment>Hero › Sprite: when blank</extracomment>
        <translation>仮の絵</translation>
    </message>
    <message>
        <source>Level</source>
        <extracomment>Hero: field</extracomment>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Formulas read it as a.level.</source>
        <extracomment>Hero › Level: help</extracomment>
        <translation>計算式では a.level で参照します。</translation>
    </message>
    <message>
        <source>Its own share. A class curve and equipment add to it.</source>
        <extracomment>Hero › Stats: help</extracomment>
        <translation>固有の値です。職業の曲線と装備がこれに加算されます。</translation>
    </message>
    <message>
        <source>Face</source>
        <extracomment>Hero: field</extracomment>
        <translation>顔</translation>
    </message>
    <message>
        <source>For the turn bar and messages.</source>
        <extracomment>Hero › Face: help</extracomment>
        <translation>ターンバーとメッセージに使います。</translation>
    </message>
    <message>
        <source>The sprite</source>
        <extracomment>Hero › Face: when blank</extracomment>
        <translation>画像と同じ</translation>
    </message>
    <message>
        <source>Size</source>
        <extracomment>Hero: field</extracomment>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Scales the sprite on the stage; 200 is twice as large.</source>
        <extracomment>Hero › Size: help</extracomment>
        <translation>ステージでの画像の倍率です。200 で2倍になります。</translation>
    </message>
    <message>
        <source>%</source>
        <extracomment>Hero › Size: unit</extracomment>
        <translation>%</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <extracomment>Hero: field</extracomment>
        <translation>左右反転</translation>
    </message>
    <message>
        <source>For a sprite that was drawn facing the other way.</source>
        <extracomment>Hero › Mirrored: help</extracomment>
        <translation>逆向きに描かれた画像に使います。</translation>
    </message>
    <message>
        <source>Traits</source>
        <extracomment>Hero: group</extracomment>
        <translation>特徴</translation>
    </message>
    <message>
        <source>Plain attack</source>
        <extracomment>Hero: field</extracomment>
        <translation>通常攻撃</translation>
    </message>
    <message>
        <source>In place of the rules&apos; own.</source>
        <extracomment>Hero › Plain attack: help</extracomment>
        <translation>ルールのものの代わりに使います。</translation>
    </message>
    <message>
        <source>As in the rules</source>
        <extracomment>Hero › Plain attack: when blank</extracomment>
        <translation>ルールどおり</translation>
    </message>
    <message>
        <source>Attack&apos;s sequence</source>
        <extracomment>Hero: field</extracomment>
        <translation>攻撃のシーケンス</translation>
    </message>
    <message>
        <source>How it acts out its plain attack.</source>
        <extracomment>Hero › Attack&apos;s sequence: help</extracomment>
        <translation>通常攻撃の演出です。</translation>
    </message>
    <message>
        <source>The skill&apos;s own</source>
        <extracomment>Hero › Attack&apos;s sequence: when blank</extracomment>
        <translation>スキルのもの</translation>
    </message>
    <message>
        <source>Weaknesses, immunities, counters, reactions and more.</source>
        <extracomment>Hero › Traits: help</extracomment>
        <translation>弱点、無効化、反撃、リアクションなどです。</translation>
    </message>
    <message>
        <source>trait</source>
        <extracomment>Hero › Traits: one entry</extracomment>
        <translation>特徴</translation>
    </message>
    <message>
        <source>Trait</source>
        <extracomment>Trait: label</extracomment>
        <translation>特徴</translation>
    </message>
    <message>
        <source>Add to a stat</source>
        <extracomment>Add to a stat: label</extracomment>
        <translation>能力値の加算</translation>
    </message>
    <message>
        <source>Added before rates and buffs.</source>
        <extracomment>Add to a stat: help</extracomment>
        <translation>倍率と強化より先に加算されます。</translation>
    </message>
    <message>
        <source>{stat} + {amount}</source>
        <extracomment>Add to a stat: sentence</extracomment>
        <translation>{stat} + {amount}</translation>
    </message>
    <message>
        <source>What the holder has more of, or less if the amount is negative.</source>
        <extracomment>Add to a stat › Stat: help</extracomment>
        <translation>増やす能力値です。量が負なら減ります。</translation>
    </message>
    <message>
        <source>Amount</source>
        <extracomment>Add to a stat: field</extracomment>
        <translation>量</translation>
    </message>
    <message>
        <source>The holder is a. Its stats read as they are before traits.</source>
        <extracomment>Add to a stat › Amount: help</extracomment>
        <translation>保持者は a です。能力値は特徴を適用する前の値です。</translation>
    </message>
    <message>
        <source>Multiply a stat</source>
        <extracomment>Multiply a stat: label</extracomment>
        <translation>能力値の倍率</translation>
    </message>
    <message>
        <source>Rates multiply each other.</source>
        <extracomment>Multiply a stat: help</extracomment>
        <translation>倍率どうしは掛け合わされます。</translation>
    </message>
    <message>
        <source>{stat} × {rate}</source>
        <extracomment>Multiply a stat: sentence</extracomment>
        <translation>{stat} × {rate}</translation>
    </message>
    <message>
        <source>What is scaled: a rate of 1.5 gives the holder half as much again.</source>
        <extracomment>Multiply a stat › Stat: help</extracomment>
        <translation>倍率をかける能力値です。1.5 なら5割増しになります。</translation>
    </message>
    <message>
        <source>Rate</source>
        <extracomment>Multiply a stat: field</extracomment>
        <translation>倍率</translation>
    </message>
    <message>
        <source>Weakness or resistance</source>
        <extracomment>Weakness or resistance: label</extracomment>
        <translation>属性有効度</translation>
    </message>
    <message>
        <source>Above 1 is a weakness, 0 is immunity, and below 0 absorbs.</source>
        <extracomment>Weakness or resistance: help</extracomment>
        <translation>1 より大きいと弱点、0 で無効、0 未満で吸収します。</translation>
    </message>
    <message>
        <source>Defence</source>
        <extracomment>Weakness or resistance: group</extracomment>
        <translation>防御</translation>
    </message>
    <message>
        <source>Takes {element} damage × {rate}</source>
        <extracomment>Weakness or resistance: sentence</extracomment>
        <translation>受ける {element} ダメージ × {rate}</translation>
    </message>
    <message>
        <source>The kind of damage that the holder takes more or less of.</source>
        <extracomment>Weakness or resistance › Element: help</extracomment>
        <translation>受ける量が増減するダメージの種類です。</translation>
    </message>
    <message>
        <source>The damage stages read it as elementRate.</source>
        <extracomment>Weakness or resistance › Rate: help</extracomment>
        <translation>ダメージ計算では elementRate で参照します。</translation>
    </message>
    <message>
        <source>State rate</source>
        <extracomment>State rate: label</extracomment>
        <translation>ステート有効度</translation>
    </message>
    <message>
        <source>Multiplies the chance that a state lands.</source>
        <extracomment>State rate: help</extracomment>
        <translation>ステートが付加される確率に掛けます。</translation>
    </message>
    <message>
        <source>Chance of catching {state} × {rate}</source>
        <extracomment>State rate: sentence</extracomment>
        <translation>{state} にかかる確率 × {rate}</translation>
    </message>
    <message>
        <source>What the holder catches more or less easily.</source>
        <extracomment>State rate › State: help</extracomment>
        <translation>かかりやすさが変わるステートです。</translation>
    </message>
    <message>
        <source>0.5 halves the chance.</source>
        <extracomment>State rate › Rate: help</extracomment>
        <translation>0.5 で確率が半分になります。</translation>
    </message>
    <message>
        <source>Immunity</source>
        <extracomment>Immunity: label</extracomment>
        <translation>ステート無効化</translation>
    </message>
    <message>
        <source>The state cannot land, and ends if it is there.</source>
        <extracomment>Immunity: help</extracomment>
        <translation>そのステートは付加されず、付いていれば解除されます。</translation>
    </message>
    <message>
        <source>Immune to {state}</source>
        <extracomment>Immunity: sentence</extracomment>
        <translation>{state} を無効化</translation>
    </message>
    <message>
        <source>What the holder can never have.</source>
        <extracomment>Immunity › State: help</extracomment>
        <translation>保持者が決してかからないステートです。</translation>
    </message>
    <message>
        <source>Attack element</source>
        <extracomment>Attack element: label</extracomment>
        <translation>攻撃時属性</translation>
    </message>
    <message>
        <source>For skills that use attack traits. Of several, the most harmful counts.</source>
        <extracomment>Attack element: help</extracomment>
        <translation>攻撃の特徴を使うスキルに働きます。複数あれば最も有効なものになります。</translation>
    </message>
    <message>
        <source>Attack</source>
        <extracomment>Attack element: group</extracomment>
        <translation>攻撃</translation>
    </message>
    <message>
        <source>Attacks with {element}</source>
        <extracomment>Attack element: sentence</extracomment>
        <translation>{element} 属性で攻撃</translation>
    </message>
    <message>
        <source>The kind of damage that the holder&apos;s attacks deal.</source>
        <extracomment>Attack element › Element: help</extracomment>
        <translation>保持者の攻撃が与えるダメージの種類です。</translation>
    </message>
    <message>
        <source>Attack state</source>
        <extracomment>Attack state: label</extracomment>
        <translation>攻撃時ステート</translation>
    </message>
    <message>
        <source>For skills that use attack traits.</source>
        <extracomment>Attack state: help</extracomment>
        <translation>攻撃の特徴を使うスキルに働きます。</translation>
    </message>
    <message>
        <source>Attacks add {state} {chance} percent of the time</source>
        <extracomment>Attack state: sentence</extracomment>
        <translation>攻撃時に {chance} % の確率で {state} を付加</translation>
    </message>
    <message>
        <source>What the holder&apos;s attacks may put on their target.</source>
        <extracomment>Attack state › State: help</extracomment>
        <translation>保持者の攻撃が対象に付加しうるステートです。</translation>
    </message>
    <message>
        <source>Chance</source>
        <extracomment>Attack state: field</extracomment>
        <translation>確率</translation>
    </message>
    <message>
        <source>Multiplied by the target&apos;s rate for the state.</source>
        <extracomment>Attack state › Chance: help</extracomment>
        <translation>対象のステート有効度が掛けられます。</translation>
    </message>
    <message>
        <source>Grant a skill</source>
        <extracomment>Grant a skill: label</extracomment>
        <translation>スキル追加</translation>
    </message>
    <message>
        <source>It counts as learnt.</source>
        <extracomment>Grant a skill: help</extracomment>
        <translation>習得したものとして扱います。</translation>
    </message>
    <message>
        <source>Grants {skill}</source>
        <extracomment>Grant a skill: sentence</extracomment>
        <translation>{skill} を追加</translation>
    </message>
    <message>
        <source>What the holder knows for as long as it has this trait.</source>
        <extracomment>Grant a skill › Skill: help</extracomment>
        <translation>この特徴がある間、保持者が使えるスキルです。</translation>
    </message>
    <message>
        <source>Seal a skill</source>
        <extracomment>Seal a skill: label</extracomment>
        <translation>スキル封印</translation>
    </message>
    <message>
        <source>It cannot be used.</source>
        <extracomment>Seal a skill: help</extracomment>
        <translation>そのスキルは使えません。</translation>
    </message>
    <message>
        <source>Seals {skill}</source>
        <extracomment>Seal a skill: sentence</extracomment>
        <translation>{skill} を封印</translation>
    </message>
    <message>
        <source>What the holder may not use for as long as it has this trait.</source>
        <extracomment>Seal a skill › Skill: help</extracomment>
        <translation>この特徴がある間、保持者が使えないスキルです。</translation>
    </message>
    <message>
        <source>Seal a tag</source>
        <extracomment>Seal a tag: label</extracomment>
        <translation>タグ封印</translation>
    </message>
    <message>
        <source>No skill or item with the tag can be used.</source>
        <extracomment>Seal a tag: help</extracomment>
        <translation>そのタグのスキルとアイテムは使えません。</translation>
    </message>
    <message>
        <source>Seals everything tagged {tag}</source>
        <extracomment>Seal a tag: sentence</extracomment>
        <translation>タグ {tag} をすべて封印</translation>
    </message>
    <message>
        <source>Tag</source>
        <extracomment>Seal a tag: field</extracomment>
        <translation>タグ</translation>
    </message>
    <message>
        <source>A word from the Tags of skills and items, such as magic.</source>
        <extracomment>Seal a tag › Tag: help</extracomment>
        <translation>「魔法」など、スキルやアイテムのタグの語です。</translation>
    </message>
    <message>
        <source>Extra action</source>
        <extracomment>Extra action: label</extracomment>
        <translation>行動回数追加</translation>
    </message>
    <message>
        <source>One more action in a turn. Each such trait rolls alone.</source>
        <extracomment>Extra action: help</extracomment>
        <translation>1ターンの行動が1回増えます。特徴ごとに別々に判定します。</translation>
    </message>
    <message>
        <source>Acts once more {chance} percent of the time</source>
        <extracomment>Extra action: sentence</extracomment>
        <translation>{chance} % の確率でもう1回行動</translation>
    </message>
    <message>
        <source>How likely the extra action is, rolled each turn.</source>
        <extracomment>Extra action › Chance: help</extracomment>
        <translation>追加行動の確率です。毎ターン判定します。</translation>
    </message>
    <message>
        <source>Counter</source>
        <extracomment>Counter: label</extracomment>
        <translation>反撃</translation>
    </message>
    <message>
        <source>Strikes back at a foe for free. A counter is never countered or reflected.</source>
        <extracomment>Counter: help</extracomment>
        <translation>コストなしで相手に反撃します。反撃は反撃も反射もされません。</translation>
    </message>
    <message>
        <source>Counters {against} skills with {skill} {chance} percent of the time</source>
        <extracomment>Counter: sentence</extracomment>
        <translation>{against} スキルに {chance} % の確率で {skill} で反撃</translation>
    </message>
    <message>
        <source>Against</source>
        <extracomment>Counter: field</extracomment>
        <translation>対象の種類</translation>
    </message>
    <message>
        <source>The hit kinds that set it off.</source>
        <extracomment>Counter › Against: help</extracomment>
        <translation>発動のきっかけになる命中タイプです。</translation>
    </message>
    <message>
        <source>physical</source>
        <extracomment>Counter › Against: choice</extracomment>
        <translation>物理</translation>
    </message>
    <message>
        <source>magical</source>
        <extracomment>Counter › Against: choice</extracomment>
        <translation>魔法</translation>
    </message>
    <message>
        <source>physical and magical</source>
        <extracomment>Counter › Against: choice</extracomment>
        <translation>物理と魔法</translation>
    </message>
    <message>
        <source>What it strikes back with.</source>
        <extracomment>Counter › Skill: help</extracomment>
        <translation>反撃に使うスキルです。</translation>
    </message>
    <message>
        <source>the plain attack</source>
        <extracomment>Counter › Skill: when blank</extracomment>
        <translation>通常攻撃</translation>
    </message>
    <message>
        <source>The holder is a, and the attacker b.</source>
        <extracomment>Counter › Chance: help</extracomment>
        <translation>保持者は a、攻撃者は b です。</translation>
    </message>
    <message>
        <source>Replaces the hit</source>
        <extracomment>Counter: field</extracomment>
        <translation>攻撃を打ち消す</translation>
    </message>
    <message>
        <source>Strikes at once, and is not hit.</source>
        <extracomment>Counter › Replaces the hit: help</extracomment>
        <translation>即座に反撃し、攻撃を受けません。</translation>
    </message>
    <message>
        <source>Reflect</source>
        <extracomment>Reflect: label</extracomment>
        <translation>反射</translation>
    </message>
    <message>
        <source>Sends a skill back to its user. It bounces once.</source>
        <extracomment>Reflect: help</extracomment>
        <translation>スキルを使用者に跳ね返します。跳ね返るのは1回だけです。</translation>
    </message>
    <message>
        <source>Reflects {against} skills {chance} percent of the time</source>
        <extracomment>Reflect: sentence</extracomment>
        <translation>{against} スキルを {chance} % の確率で反射</translation>
    </message>
    <message>
        <source>The hit kinds that bounce.</source>
        <extracomment>Reflect › Against: help</extracomment>
        <translation>跳ね返す命中タイプです。</translation>
    </message>
    <message>
        <source>The holder is a, and the skill&apos;s user b.</source>
        <extracomment>Reflect › Chance: help</extracomment>
        <translation>保持者は a、スキルの使用者は b です。</translation>
    </message>
    <message>
        <source>Cover</source>
        <extracomment>Cover: label</extracomment>
        <translation>身代わり</translation>
    </message>
    <message>
        <source>Takes a foe&apos;s hit in an ally&apos;s place.</source>
        <extracomment>Cover: help</extracomment>
        <translation>味方の代わりに相手の攻撃を受けます。</translation>
    </message>
    <message>
        <source>Covers an ally against {against} skills when {when}</source>
        <extracomment>Cover: sentence</extracomment>
        <translation>{when} のとき {against} スキルから味方をかばう</translation>
    </message>
    <message>
        <source>The hit kinds that it steps in for.</source>
        <extracomment>Cover › Against: help</extracomment>
        <translation>かばう命中タイプです。</translation>
    </message>
    <message>
        <source>When</source>
        <extracomment>Cover: field</extracomment>
        <translation>発動</translation>
    </message>
    <message>
        <source>The holder is a, and the ally b.</source>
        <extracomment>Cover › When: help</extracomment>
        <translation>保持者は a、味方は b です。</translation>
    </message>
    <message>
        <source>Untargetable</source>
        <extracomment>Untargetable: label</extracomment>
        <translation>狙われない</translation>
    </message>
    <message>
        <source>Nobody else&apos;s skill can have it as a target.</source>
        <extracomment>Untargetable: help</extracomment>
        <translation>ほかの誰のスキルの対象にもなりません。</translation>
    </message>
    <message>
        <source>Cannot be targeted</source>
        <extracomment>Untargetable: sentence</extracomment>
        <translation>対象にならない</translation>
    </message>
    <message>
        <source>Reaction</source>
        <extracomment>Reaction: label</extracomment>
        <translation>リアクション</translation>
    </message>
    <message>
        <source>Runs steps, with the holder as the user and the other party as the target.</source>
        <extracomment>Reaction: help</extracomment>
        <translation>保持者を使用者、相手側を対象としてステップを実行します。</translation>
    </message>
    <message>
        <source>Reactions</source>
        <extracomment>Reaction: group</extracomment>
        <translation>リアクション</translation>
    </message>
    <message>
        <source>When {moment} {state}</source>
        <extracomment>Reaction: sentence</extracomment>
        <translation>{moment} {state}</translation>
    </message>
    <message>
        <source>The moment at which the steps run.</source>
        <extracomment>Reaction › When: help</extracomment>
        <translation>ステップを実行するタイミングです。</translation>
    </message>
    <message>
        <source>the battle starts</source>
        <extracomment>Reaction › When: choice</extracomment>
        <translation>戦闘開始時</translation>
    </message>
    <message>
        <source>its turn starts</source>
        <extracomment>Reaction › When: choice</extracomment>
        <translation>自ターン開始時</translation>
    </message>
    <message>
        <source>its turn ends</source>
        <extracomment>Reaction › When: choice</extracomment>
        <translation>自ターン終了時</translation>
    </message>
    <message>
        <source>it starts charging</source>
        <extracomment>Reaction › When: choice</extracomment>
        <translation>チャージ開始時</translation>
    </message>
    <message>
        <source>about to deal a hit</source>
        <extracomment>Reaction › When: choice</extracomment>
        <translation>ヒットを与える直前</translation>
    </message>
    <message>
        <source>it has dealt a hit</source>
        <extracomment>Reaction › When: choice</extracomment>
        <translation>ヒットを与えたあと</translation>
    </message>
    <message>
        <source>about to take a hit</source>
        <extracomment>Reaction › When: choice</extracomment>
        <translation>ヒットを受ける直前</translation>
    </message>
    <message>
        <source>it has taken a hit</source>
        <extracomment>Reaction › When: choice</extracomment>
        <translation>ヒットを受けたあと</translation>
    </message>
    <message>
        <source>about to fall</source>
        <extracomment>Reaction › When: choice</extracomment>
        <translation>戦闘不能になる直前</translation>
    </message>
    <message>
        <source>it has fallen</source>
        <extracomment>Reaction › When: choice</extracomment>
        <translation>戦闘不能になったあと</translation>
    </message>
    <message>
        <source>it gains a state</source>
        <extracomment>Reaction › When: choice</extracomment>
        <translation>ステート付加時</translation>
    </message>
    <message>
        <source>it loses a state</source>
        <extracomment>Reaction › When: choice</extracomment>
        <translation>ステート解除時</translation>
    </message>
    <message>
        <source>React only to this one. Blank reacts to any state.</source>
        <extracomment>Reaction › State: help</extracomment>
        <translation>このステートにだけ反応します。空欄ならすべてに反応します。</translation>
    </message>
    <message>
        <source>of any kind</source>
        <extracomment>Reaction › State: when blank</extracomment>
        <translation>種類を問わない</translation>
    </message>
    <message>
        <source>Only if</source>
        <extracomment>Reaction: field</extracomment>
        <translation>条件</translation>
    </message>
    <message>
        <source>Tested just before the steps.</source>
        <extracomment>Reaction › Only if: help</extracomment>
        <translation>ステップの直前に判定します。</translation>
    </message>
    <message>
        <source>Condition</source>
        <extracomment>Condition: label</extracomment>
        <translation>条件</translation>
    </message>
    <message>
        <source>Match</source>
        <extracomment>Condition: field</extracomment>
        <translation>一致</translation>
    </message>
    <message>
        <source>Whether every clause must hold, or just one.</source>
        <extracomment>Condition › Match: help</extracomment>
        <translation>すべての条件が必要か、1つでよいかです。</translation>
    </message>
    <message>
        <source>all of these</source>
        <extracomment>Condition › Match: choice</extracomment>
        <translation>すべて</translation>
    </message>
    <message>
        <source>any of these</source>
        <extracomment>Condition › Match: choice</extracomment>
        <translation>いずれか</translation>
    </message>
    <message>
        <source>Clauses</source>
        <extracomment>Condition: field</extracomment>
        <translation>条件</translation>
    </message>
    <message>
        <source>With none, the condition always holds.</source>
        <extracomment>Condition › Clauses: help</extracomment>
        <translation>1つもなければ、常に成立します。</translation>
    </message>
    <message>
        <source>clause</source>
        <extracomment>Condition › Clauses: one entry</extracomment>
        <translation>条件</translation>
    </message>
    <message>
        <source>Clause</source>
        <extracomment>Clause: label</extracomment>
        <translation>条件</translation>
    </message>
    <message>
        <source>Pool level</source>
        <extracomment>Pool level: label</extracomment>
        <translation>リソースの量</translation>
    </message>
    <message>
        <source>Holds if any one of a group has that much, or if every one has.</source>
        <extracomment>Pool level: help</extracomment>
        <translation>グループの誰か、または全員がその量なら成立します。</translation>
    </message>
    <message>
        <source>{who} has {pool} {comparison} {amount} {measure}</source>
        <extracomment>Pool level: sentence</extracomment>
        <translation>{who} の {pool} が {amount} {measure} {comparison}</translation>
    </message>
    <message>
        <source>Who</source>
        <extracomment>Pool level: field</extracomment>
        <translation>誰</translation>
    </message>
    <message>
        <source>The battlers whose gauge is looked at.</source>
        <extracomment>Pool level › Who: help</extracomment>
        <translation>ゲージを調べるバトラーです。</translation>
    </message>
    <message>
        <source>Selector</source>
        <extracomment>Selector: label</extracomment>
        <translation>対象の指定</translation>
    </message>
    <message>
        <source>Foes and allies are as the user sees them.</source>
        <extracomment>Selector › Who: help</extracomment>
        <translation>相手と味方は、使用者から見た呼び方です。</translation>
    </message>
    <message>
        <source>The targets</source>
        <extracomment>Selector › Who: choice</extracomment>
        <translation>対象</translation>
    </message>
    <message>
        <source>The user</source>
        <extracomment>Selector › Who: choice</extracomment>
        <translation>使用者</translation>
    </message>
    <message>
        <source>Foes</source>
        <extracomment>Selector › Who: choice</extracomment>
        <translation>相手</translation>
    </message>
    <message>
        <source>Allies</source>
        <extracomment>Selector › Who: choice</extracomment>
        <translation>味方</translation>
    </message>
    <message>
        <source>Other allies</source>
        <extracomment>Selector › Who: choice</extracomment>
        <translation>ほかの味方</translation>
    </message>
    <message>
        <source>Everyone</source>
        <extracomment>Selector › Who: choice</extracomment>
        <translation>全員</translation>
    </message>
    <message>
        <source>A named hero</source>
        <extracomment>Selector › Who: choice</extracomment>
        <translation>特定のアクター</translation>
    </message>
    <message>
        <source>A named enemy</source>
        <extracomment>Selector › Who: choice</extracomment>
        <translation>特定の敵キャラ</translation>
    </message>
    <message>
        <source>Heroes in reserve</source>
        <extracomment>Selector › Who: choice</extracomment>
        <translation>控えのアクター</translation>
    </message>
    <message>
        <source>Hidden enemies</source>
        <extracomment>Selector › Who: choice</extracomment>
        <translation>隠れた敵キャラ</translation>
    </message>
    <message>
        <source>The state&apos;s source</source>
        <extracomment>Selector › Who: choice</extracomment>
        <translation>ステートを付加した者</translation>
    </message>
    <message>
        <source>The battler in a variable</source>
        <extracomment>Selector › Who: choice</extracomment>
        <translation>変数内のバトラー</translation>
    </message>
    <message>
        <source>Nobody</source>
        <extracomment>Selector › Who: choice</extracomment>
        <translation>なし</translation>
    </message>
    <message>
        <source>The one who is meant, wherever it stands in the line.</source>
        <extracomment>Selector › Hero: help</extracomment>
        <translation>隊列の位置にかかわらず、このアクターを指します。</translation>
    </message>
    <message>
        <source>The one who is meant, by what it was before any transformation.</source>
        <extracomment>Selector › Enemy: help</extracomment>
        <translation>変身前の姿で指定します。</translation>
    </message>
    <message>
        <source>Copy</source>
        <extracomment>Selector: field</extracomment>
        <translation>何体目</translation>
    </message>
    <message>
        <source>1 for the first of that enemy, 2 for the second; 0 for every one.</source>
        <extracomment>Selector › Copy: help</extracomment>
        <translation>その敵キャラの1体目は 1、2体目は 2、全員なら 0 です。</translation>
    </message>
    <message>
        <source>A variable that holds a battler.</source>
        <extracomment>Selector › Variable: help</extracomment>
        <translation>バトラーを保持する変数です。</translation>
    </message>
    <message>
        <source>How many</source>
        <extracomment>Selector: field</extracomment>
        <translation>人数</translation>
    </message>
    <message>
        <source>Only a skill&apos;s targets are chosen; elsewhere that takes the first.</source>
        <extracomment>Selector › How many: help</extracomment>
        <translation>選択できるのはスキルの対象だけで、それ以外では先頭になります。</translation>
    </message>
    <message>
        <source>All of them</source>
        <extracomment>Selector › How many: choice</extracomment>
        <translation>全員</translation>
    </message>
    <message>
        <source>One, chosen</source>
        <extracomment>Selector › How many: choice</extracomment>
        <translation>選んだ1体</translation>
    </message>
    <message>
        <source>At random</source>
        <extracomment>Selector › How many: choice</extracomment>
        <translation>ランダム</translation>
    </message>
    <message>
        <source>The first</source>
        <extracomment>Selector › How many: choice</extracomment>
        <translation>先頭</translation>
    </message>
    <message>
        <source>The weakest</source>
        <extracomment>Selector › How many: choice</extracomment>
        <translation>最も弱った者</translation>
    </message>
    <message>
        <source>The best by a formula</source>
        <extracomment>Selector › How many: choice</extracomment>
        <translation>計算式で最適な者</translation>
    </message>
    <message>
        <source>Draws</source>
        <extracomment>Selector: field</extracomment>
        <translation>抽選回数</translation>
    </message>
    <message>
        <source>One battler may be drawn more than once.</source>
        <extracomment>Selector › Draws: help</extracomment>
        <translation>同じバトラーが複数回選ばれることもあります。</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>Selector: field</extracomment>
        <translation>スコア</translation>
    </message>
    <message>
        <source>The candidate, b, with the highest score is taken.</source>
        <extracomment>Selector › Score: help</extracomment>
        <translation>スコアが最も高い候補 b を選びます。</translation>
    </message>
    <message>
        <source>Standing</source>
        <extracomment>Selector: field</extracomment>
        <translation>生死</translation>
    </message>
    <message>
        <source>Whether the fallen count.</source>
        <extracomment>Selector › Standing: help</extracomment>
        <translation>戦闘不能者を含めるかどうかです。</translation>
    </message>
    <message>
        <source>Living</source>
        <extracomment>Selector › Standing: choice</extracomment>
        <translation>生存</translation>
    </message>
    <message>
        <source>Fallen</source>
        <extracomment>Selector › Standing: choice</extracomment>
        <translation>戦闘不能</translation>
    </message>
    <message>
        <source>Living or fallen</source>
        <extracomment>Selector › Standing: choice</extracomment>
        <translation>生死を問わない</translation>
    </message>
    <message>
        <source>A formula about each candidate, b.</source>
        <extracomment>Selector › Only if: help</extracomment>
        <translation>各候補 b についての計算式です。</translation>
    </message>
    <message>
        <source>Anyone</source>
        <extracomment>Selector › Only if: when blank</extracomment>
        <translation>誰でも</translation>
    </message>
    <message>
        <source>The gauge to look at, such as HP or SP. Blank means life.</source>
        <extracomment>Pool level › Pool: help</extracomment>
        <translation>HP や SP など、調べるゲージです。空欄ならライフです。</translation>
    </message>
    <message>
        <source>life</source>
        <extracomment>Pool level › Pool: when blank</extracomment>
        <translation>ライフ</translation>
    </message>
    <message>
        <source>Comparison</source>
        <extracomment>Pool level: field</extracomment>
        <translation>比較</translation>
    </message>
    <message>
        <source>Whether it must be under, over or equal to the amount.</source>
        <extracomment>Pool level › Comparison: help</extracomment>
        <translation>量より小さいか、大きいか、等しいかです。</translation>
    </message>
    <message>
        <source>at or below</source>
        <extracomment>Pool level › Comparison: choice</extracomment>
        <translation>以下</translation>
    </message>
    <message>
        <source>below</source>
        <extracomment>Pool level › Comparison: choice</extracomment>
        <translation>未満</translation>
    </message>
    <message>
        <source>exactly</source>
        <extracomment>Pool level › Comparison: choice</extracomment>
        <translation>と等しい</translation>
    </message>
    <message>
        <source>not</source>
        <extracomment>Pool level › Comparison: choice</extracomment>
        <translation>以外</translation>
    </message>
    <message>
        <source>at or above</source>
        <extracomment>Pool level › Comparison: choice</extracomment>
        <translation>以上</translation>
    </message>
    <message>
        <source>above</source>
        <extracomment>Pool level › Comparison: choice</extracomment>
        <translation>より大きい</translation>
    </message>
    <message>
        <source>What it is compared with.</source>
        <extracomment>Pool level › Amount: help</extracomment>
        <translation>比較する値です。</translation>
    </message>
    <message>
        <source>Measure</source>
        <extracomment>Pool level: field</extracomment>
        <translation>単位</translation>
    </message>
    <message>
        <source>Percent of the maximum, or points.</source>
        <extracomment>Pool level › Measure: help</extracomment>
        <translation>最大値に対する割合か、ポイントです。</translation>
    </message>
    <message>
        <source>percent</source>
        <extracomment>Pool level › Measure: choice</extracomment>
        <translation>%</translation>
    </message>
    <message>
        <source>points</source>
        <extracomment>Pool level › Measure: choice</extracomment>
        <translation>ポイント</translation>
    </message>
    <message>
        <source>Must hold for</source>
        <extracomment>Pool level: field</extracomment>
        <translation>成立の範囲</translation>
    </message>
    <message>
        <source>In a group of several: whether one is enough, or it takes them all.</source>
        <extracomment>Pool level › Must hold for: help</extracomment>
        <translation>複数いる場合に、1人でよいか全員が必要かです。</translation>
    </message>
    <message>
        <source>any one</source>
        <extracomment>Pool level › Must hold for: choice</extracomment>
        <translation>誰か</translation>
    </message>
    <message>
        <source>every one</source>
        <extracomment>Pool level › Must hold for: choice</extracomment>
        <translation>全員</translation>
    </message>
    <message>
        <source>Has a state</source>
        <extracomment>Has a state: label</extracomment>
        <translation>ステートの有無</translation>
    </message>
    <message>
        <source>Holds if any one of a group, or every one, has or lacks the state.</source>
        <extracomment>Has a state: help</extracomment>
        <translation>グループの誰か、または全員にステートがある（ない）なら成立します。</translation>
    </message>
    <message>
        <source>{who} {holding} {state}</source>
        <extracomment>Has a state: sentence</extracomment>
        <translation>{who} に {state} が {holding}</translation>
    </message>
    <message>
        <source>The battlers who are checked for the state.</source>
        <extracomment>Has a state › Who: help</extracomment>
        <translation>ステートを調べるバトラーです。</translation>
    </message>
    <message>
        <source>Has or lacks</source>
        <extracomment>Has a state: field</extracomment>
        <translation>有無</translation>
    </message>
    <message>
        <source>Whether the state must be there.</source>
        <extracomment>Has a state › Has or lacks: help</extracomment>
        <translation>ステートが付いている必要があるかどうかです。</translation>
    </message>
    <message>
        <source>has</source>
        <extracomment>Has a state › Has or lacks: choice</extracomment>
        <translation>ある</translation>
    </message>
    <message>
        <source>lacks</source>
        <extracomment>Has a state › Has or lacks: choice</extracomment>
        <translation>ない</translation>
    </message>
    <message>
        <source>What to look for on them, such as Poison.</source>
        <extracomment>Has a state › State: help</extracomment>
        <translation>「毒」など、調べるステートです。</translation>
    </message>
    <message>
        <source>Number of battlers</source>
        <extracomment>Number of battlers: label</extracomment>
        <translation>バトラーの数</translation>
    </message>
    <message>
        <source>Counts a group.</source>
        <extracomment>Number of battlers: help</extracomment>
        <translation>グループの人数を数えます。</translation>
    </message>
    <message>
        <source>the count of {who} is {comparison} {amount}</source>
        <extracomment>Number of battlers: sentence</extracomment>
        <translation>{who} の数が {amount} {comparison}</translation>
    </message>
    <message>
        <source>The group whose size is compared with the amount.</source>
        <extracomment>Number of battlers › Who: help</extracomment>
        <translation>人数を比較するグループです。</translation>
    </message>
    <message>
        <source>How the count must compare.</source>
        <extracomment>Number of battlers › Comparison: help</extracomment>
        <translation>人数の比較方法です。</translation>
    </message>
    <message>
        <source>Turn number</source>
        <extracomment>Turn number: label</extracomment>
        <translation>ターン数</translation>
    </message>
    <message>
        <source>Holds on one turn, or on every so many from it.</source>
        <extracomment>Turn number: help</extracomment>
        <translation>あるターン、またはそこから一定ターンごとに成立します。</translation>
    </message>
    <message>
        <source>it is {clock} {first} [and every {every} turn(s) after]</source>
        <extracomment>Turn number: sentence</extracomment>
        <translation>{clock} {first} [から {every} ターンごと]</translation>
    </message>
    <message>
        <source>Clock</source>
        <extracomment>Turn number: field</extracomment>
        <translation>基準</translation>
    </message>
    <message>
        <source>The battle&apos;s turns, or the user&apos;s own.</source>
        <extracomment>Turn number › Clock: help</extracomment>
        <translation>戦闘のターンか、使用者の自ターンです。</translation>
    </message>
    <message>
        <source>battle turn</source>
        <extracomment>Turn number › Clock: choice</extracomment>
        <translation>戦闘ターン</translation>
    </message>
    <message>
        <source>own turn</source>
        <extracomment>Turn number › Clock: choice</extracomment>
        <translation>自ターン</translation>
    </message>
    <message>
        <source>Turn</source>
        <extracomment>Turn number: field</extracomment>
        <translation>ターン</translation>
    </message>
    <message>
        <source>The first turn on which it holds.</source>
        <extracomment>Turn number › Turn: help</extracomment>
        <translation>最初に成立するターンです。</translation>
    </message>
    <message>
        <source>Every</source>
        <extracomment>Turn number: field</extracomment>
        <translation>間隔</translation>
    </message>
    <message>
        <source>The turns between repeats; 0 for none.</source>
        <extracomment>Turn number › Every: help</extracomment>
        <translation>繰り返す間隔のターン数です。0 なら繰り返しません。</translation>
    </message>
    <message>
        <source>turns</source>
        <extracomment>Turn number › Every: unit</extracomment>
        <translation>ターン</translation>
    </message>
    <message>
        <source>only</source>
        <extracomment>Turn number › Every: when blank</extracomment>
        <translation>のみ</translation>
    </message>
    <message>
        <source>Compares a variable. If each battler has one, the user&apos;s.</source>
        <extracomment>Variable: help</extracomment>
        <translation>変数を比較します。バトラーごとの変数なら使用者のものです。</translation>
    </message>
    <message>
        <source>{variable} is {comparison} {amount}</source>
        <extracomment>Variable: sentence</extracomment>
        <translation>{variable} が {amount} {comparison}</translation>
    </message>
    <message>
        <source>The remembered number to test. A timer counts in seconds.</source>
        <extracomment>Variable › Variable: help</extracomment>
        <translation>判定する数値の変数です。タイマーは秒で数えます。</translation>
    </message>
    <message>
        <source>Switch</source>
        <extracomment>Switch: label</extracomment>
        <translation>スイッチ</translation>
    </message>
    <message>
        <source>Tests a switch. If each battler has one, the user&apos;s.</source>
        <extracomment>Switch: help</extracomment>
        <translation>スイッチを判定します。バトラーごとのスイッチなら使用者のものです。</translation>
    </message>
    <message>
        <source>{variable} is {is}</source>
        <extracomment>Switch: sentence</extracomment>
        <translation>{variable} が {is}</translation>
    </message>
    <message>
        <source>The on-or-off variable to test.</source>
        <extracomment>Switch › Switch: help</extracomment>
        <translation>判定するオン・オフの変数です。</translation>
    </message>
    <message>
        <source>Is</source>
        <extracomment>Switch: field</extracomment>
        <translation>状態</translation>
    </message>
    <message>
        <source>Whether the switch has to be on or off.</source>
        <extracomment>Switch › Is: help</extracomment>
        <translation>スイッチがオンかオフかです。</translation>
    </message>
    <message>
        <source>on</source>
        <extracomment>Switch › Is: choice</extracomment>
        <translation>オン</translation>
    </message>
    <message>
        <source>off</source>
        <extracomment>Switch › Is: choice</extracomment>
        <translation>オフ</translation>
    </message>
    <message>
        <source>Party has an item</source>
        <extracomment>Party has an item: label</extracomment>
        <translation>アイテムの所持</translation>
    </message>
    <message>
        <source>Holds if the party carries at least that many.</source>
        <extracomment>Party has an item: help</extracomment>
        <translation>パーティがその数以上持っていれば成立します。</translation>
    </message>
    <message>
        <source>the party has at least {count} × {item}</source>
        <extracomment>Party has an item: sentence</extracomment>
        <translation>パーティが {item} を {count} 個以上持っている</translation>
    </message>
    <message>
        <source>Count</source>
        <extracomment>Party has an item: field</extracomment>
        <translation>個数</translation>
    </message>
    <message>
        <source>The fewest that will do.</source>
        <extracomment>Party has an item › Count: help</extracomment>
        <translation>必要な最小の数です。</translation>
    </message>
    <message>
        <source>What to look for in the party&apos;s inventory.</source>
        <extracomment>Party has an item › Item: help</extracomment>
        <translation>パーティの所持品から探すアイテムです。</translation>
    </message>
    <message>
        <source>Rolled each time that it is tested.</source>
        <extracomment>Chance: help</extracomment>
        <translation>判定のたびに抽選します。</translation>
    </message>
    <message>
        <source>a {percent} percent chance comes up</source>
        <extracomment>Chance: sentence</extracomment>
        <translation>{percent} % の確率に当たる</translation>
    </message>
    <message>
        <source>At 25, it is true about one time in four.</source>
        <extracomment>Chance › Chance: help</extracomment>
        <translation>25 なら約4回に1回成立します。</translation>
    </message>
    <message>
        <source>Formula</source>
        <extracomment>Formula: label</extracomment>
        <translation>計算式</translation>
    </message>
    <message>
        <source>Holds unless the formula gives 0 or false.</source>
        <extracomment>Formula: help</extracomment>
        <translation>計算式が 0 か false でなければ成立します。</translation>
    </message>
    <message>
        <source>{formula}</source>
        <extracomment>Formula: sentence</extracomment>
        <translation>{formula}</translation>
    </message>
    <message>
        <source>Such as a.hp &lt; b.hp.</source>
        <extracomment>Formula › Formula: help</extracomment>
        <translation>例: a.hp &lt; b.hp</translation>
    </message>
    <message>
        <source>Steps</source>
        <extracomment>Reaction: field</extracomment>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>These run in order, from the top, each time that it is set off.</source>
        <extracomment>Reaction › Steps: help</extracomment>
        <translation>発動するたびに、上から順に実行します。</translation>
    </message>
    <message>
        <source>step</source>
        <extracomment>Reaction › Steps: one entry</extracomment>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Step</source>
        <extracomment>Step: label</extracomment>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Damage</source>
        <extracomment>Damage: label</extracomment>
        <translation>ダメージ</translation>
    </message>
    <message>
        <source>Takes points from a pool.</source>
        <extracomment>Damage: help</extracomment>
        <translation>リソースを減らします。</translation>
    </message>
    <message>
        <source>Effects</source>
        <extracomment>Damage: group</extracomment>
        <translation>効果</translation>
    </message>
    <message>
        <source>Damage {who} by {amount}</source>
        <extracomment>Damage: sentence</extracomment>
        <translation>{who} に {amount} のダメージ</translation>
    </message>
    <message>
        <source>Before the damage stages. The user is a, and the target b.</source>
        <extracomment>Damage › Amount: help</extracomment>
        <translation>ダメージ計算の前の値です。使用者は a、対象は b です。</translation>
    </message>
    <message>
        <source>The battlers whose pool changes.</source>
        <extracomment>Damage › Who: help</extracomment>
        <translation>リソースが変化するバトラーです。</translation>
    </message>
    <message>
        <source>The gauge that goes up or down. Blank means life.</source>
        <extracomment>Damage › Pool: help</extracomment>
        <translation>増減するゲージです。空欄ならライフです。</translation>
    </message>
    <message>
        <source>In place of the skill&apos;s element.</source>
        <extracomment>Damage › Element: help</extracomment>
        <translation>スキルの属性の代わりに使います。</translation>
    </message>
    <message>
        <source>The skill&apos;s</source>
        <extracomment>Damage › Element: when blank</extracomment>
        <translation>スキルのもの</translation>
    </message>
    <message>
        <source>Exact</source>
        <extracomment>Damage: field</extracomment>
        <translation>固定値</translation>
    </message>
    <message>
        <source>Skips the damage stages, criticals and reactions to hits, as poison does.</source>
        <extracomment>Damage › Exact: help</extracomment>
        <translation>毒のように、ダメージ計算、会心、ヒットへのリアクションを省きます。</translation>
    </message>
    <message>
        <source>Leaves 1</source>
        <extracomment>Damage: field</extracomment>
        <translation>1 残す</translation>
    </message>
    <message>
        <source>Never takes the last point.</source>
        <extracomment>Damage › Leaves 1: help</extracomment>
        <translation>最後の1ポイントは奪いません。</translation>
    </message>
    <message>
        <source>Heal</source>
        <extracomment>Heal: label</extracomment>
        <translation>回復</translation>
    </message>
    <message>
        <source>Gives points to a pool of the living.</source>
        <extracomment>Heal: help</extracomment>
        <translation>生存者のリソースを回復します。</translation>
    </message>
    <message>
        <source>Heal {who} by {amount}</source>
        <extracomment>Heal: sentence</extracomment>
        <translation>{who} を {amount} 回復</translation>
    </message>
    <message>
        <source>Drain</source>
        <extracomment>Drain: label</extracomment>
        <translation>吸収</translation>
    </message>
    <message>
        <source>Damages, and gives the user what was taken.</source>
        <extracomment>Drain: help</extracomment>
        <translation>ダメージを与え、奪った分を使用者が得ます。</translation>
    </message>
    <message>
        <source>Drain {amount} from {who}</source>
        <extracomment>Drain: sentence</extracomment>
        <translation>{who} から {amount} 吸収</translation>
    </message>
    <message>
        <source>Share</source>
        <extracomment>Drain: field</extracomment>
        <translation>割合</translation>
    </message>
    <message>
        <source>How much of it the user gains.</source>
        <extracomment>Drain › Share: help</extracomment>
        <translation>使用者が得る割合です。</translation>
    </message>
    <message>
        <source>Set a pool</source>
        <extracomment>Set a pool: label</extracomment>
        <translation>リソースの設定</translation>
    </message>
    <message>
        <source>Sets a pool outright. It is not a hit.</source>
        <extracomment>Set a pool: help</extracomment>
        <translation>リソースを直接設定します。ヒットにはなりません。</translation>
    </message>
    <message>
        <source>Set {pool} of {who} to {amount}</source>
        <extracomment>Set a pool: sentence</extracomment>
        <translation>{who} の {pool} を {amount} にする</translation>
    </message>
    <message>
        <source>The gauge to set, such as HP or SP. Blank means life.</source>
        <extracomment>Set a pool › Pool: help</extracomment>
        <translation>HP や SP など、設定するゲージです。空欄ならライフです。</translation>
    </message>
    <message>
        <source>Each of these battlers gets the new amount.</source>
        <extracomment>Set a pool › Who: help</extracomment>
        <translation>これらのバトラーがそれぞれ新しい値になります。</translation>
    </message>
    <message>
        <source>Held between 0 and the maximum.</source>
        <extracomment>Set a pool › Amount: help</extracomment>
        <translation>0 から最大値の範囲に収められます。</translation>
    </message>
    <message>
        <source>Quiet</source>
        <extracomment>Set a pool: field</extracomment>
        <translation>表示しない</translation>
    </message>
    <message>
        <source>Only its gauge shows the change.</source>
        <extracomment>Set a pool › Quiet: help</extracomment>
        <translation>変化はゲージにだけ表れます。</translation>
    </message>
    <message>
        <source>Add a state</source>
        <extracomment>Add a state: label</extracomment>
        <translation>ステートの付加</translation>
    </message>
    <message>
        <source>Puts a state on battlers.</source>
        <extracomment>Add a state: help</extracomment>
        <translation>バトラーにステートを付加します。</translation>
    </message>
    <message>
        <source>Add {state} to {who}</source>
        <extracomment>Add a state: sentence</extracomment>
        <translation>{who} に {state} を付加</translation>
    </message>
    <message>
        <source>What the battlers gain, such as Poison.</source>
        <extracomment>Add a state › State: help</extracomment>
        <translation>「毒」など、付加するステートです。</translation>
    </message>
    <message>
        <source>The battlers who may gain the state.</source>
        <extracomment>Add a state › Who: help</extracomment>
        <translation>ステートが付加されうるバトラーです。</translation>
    </message>
    <message>
        <source>Stacks</source>
        <extracomment>Add a state: field</extracomment>
        <translation>スタック</translation>
    </message>
    <message>
        <source>How many it adds, if the state stacks.</source>
        <extracomment>Add a state › Stacks: help</extracomment>
        <translation>重ねがけできるステートの場合に、加える数です。</translation>
    </message>
    <message>
        <source>stacks</source>
        <extracomment>Add a state › Stacks: unit</extracomment>
        <translation>スタック</translation>
    </message>
    <message>
        <source>Duration</source>
        <extracomment>Add a state: field</extracomment>
        <translation>持続時間</translation>
    </message>
    <message>
        <source>How long it lasts, in the turns or frames that the state is counted in.</source>
        <extracomment>Add a state › Duration: help</extracomment>
        <translation>そのステートの単位（ターンかフレーム）での長さです。</translation>
    </message>
    <message>
        <source>The state&apos;s</source>
        <extracomment>Add a state › Duration: when blank</extracomment>
        <translation>ステートのもの</translation>
    </message>
    <message>
        <source>Ignores rate</source>
        <extracomment>Add a state: field</extracomment>
        <translation>有効度を無視</translation>
    </message>
    <message>
        <source>Only immunity stops it.</source>
        <extracomment>Add a state › Ignores rate: help</extracomment>
        <translation>防げるのは無効化だけです。</translation>
    </message>
    <message>
        <source>The user&apos;s attack states</source>
        <extracomment>Add a state: field</extracomment>
        <translation>使用者の攻撃時ステート</translation>
    </message>
    <message>
        <source>Each such trait rolls, with the chance multiplied by the sum of the traits for its state.</source>
        <extracomment>Add a state › The user&apos;s attack states: help</extracomment>
        <translation>特徴ごとに判定します。確率には、そのステートの特徴の合計が掛けられます。</translation>
    </message>
    <message>
        <source>Remove a state</source>
        <extracomment>Remove a state: label</extracomment>
        <translation>ステートの解除</translation>
    </message>
    <message>
        <source>Its expiry steps do not run.</source>
        <extracomment>Remove a state: help</extracomment>
        <translation>期限切れのステップは実行されません。</translation>
    </message>
    <message>
        <source>Remove {state} from {who}</source>
        <extracomment>Remove a state: sentence</extracomment>
        <translation>{who} の {state} を解除</translation>
    </message>
    <message>
        <source>What the battlers lose. Those who lack it are unaffected.</source>
        <extracomment>Remove a state › State: help</extracomment>
        <translation>解除するステートです。付いていない者には影響しません。</translation>
    </message>
    <message>
        <source>The battlers who may lose the state.</source>
        <extracomment>Remove a state › Who: help</extracomment>
        <translation>ステートが解除されうるバトラーです。</translation>
    </message>
    <message>
        <source>Rolled for each battler. At 100 it always works.</source>
        <extracomment>Remove a state › Chance: help</extracomment>
        <translation>バトラーごとに判定します。100 なら必ず成功します。</translation>
    </message>
    <message>
        <source>How many it takes away.</source>
        <extracomment>Remove a state › Stacks: help</extracomment>
        <translation>取り除く数です。</translation>
    </message>
    <message>
        <source>All</source>
        <extracomment>Remove a state › Stacks: when blank</extracomment>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Every state</source>
        <extracomment>Remove a state: field</extracomment>
        <translation>すべてのステート</translation>
    </message>
    <message>
        <source>Clears all of the battler&apos;s states at once, and leaves its buffs.</source>
        <extracomment>Remove a state › Every state: help</extracomment>
        <translation>バトラーのステートをすべて解除します。強化は残ります。</translation>
    </message>
    <message>
        <source>Buff</source>
        <extracomment>Buff: label</extracomment>
        <translation>強化</translation>
    </message>
    <message>
        <source>Raises or lowers a stat by stages, for a while.</source>
        <extracomment>Buff: help</extracomment>
        <translation>しばらくの間、能力値を段階的に上げ下げします。</translation>
    </message>
    <message>
        <source>Buff {stat} of {who} by {stages} stage(s) for {turns} turn(s)</source>
        <extracomment>Buff: sentence</extracomment>
        <translation>{who} の {stat} を {turns} ターンの間 {stages} 段階強化</translation>
    </message>
    <message>
        <source>What rises or falls while the buff lasts.</source>
        <extracomment>Buff › Stat: help</extracomment>
        <translation>強化の間、上下する能力値です。</translation>
    </message>
    <message>
        <source>The battlers who get the buff.</source>
        <extracomment>Buff › Who: help</extracomment>
        <translation>強化を受けるバトラーです。</translation>
    </message>
    <message>
        <source>Stages</source>
        <extracomment>Buff: field</extracomment>
        <translation>段階</translation>
    </message>
    <message>
        <source>Negative lowers it. The rules say what a stage is worth.</source>
        <extracomment>Buff › Stages: help</extracomment>
        <translation>負なら弱体になります。1段階の効果はルールで決まります。</translation>
    </message>
    <message>
        <source>stages</source>
        <extracomment>Buff › Stages: unit</extracomment>
        <translation>段階</translation>
    </message>
    <message>
        <source>Turns</source>
        <extracomment>Buff: field</extracomment>
        <translation>ターン</translation>
    </message>
    <message>
        <source>Counted in the holder&apos;s own turns.</source>
        <extracomment>Buff › Turns: help</extracomment>
        <translation>保持者の自ターンで数えます。</translation>
    </message>
    <message>
        <source>Revive</source>
        <extracomment>Revive: label</extracomment>
        <translation>蘇生</translation>
    </message>
    <message>
        <source>Raises the fallen, if they are revivable.</source>
        <extracomment>Revive: help</extracomment>
        <translation>蘇生可能な戦闘不能者を復活させます。</translation>
    </message>
    <message>
        <source>Revive {who} with {amount} life</source>
        <extracomment>Revive: sentence</extracomment>
        <translation>{who} をライフ {amount} で蘇生</translation>
    </message>
    <message>
        <source>The fallen battlers to bring back. The living are unaffected.</source>
        <extracomment>Revive › Who: help</extracomment>
        <translation>復活させる戦闘不能者です。生存者には影響しません。</translation>
    </message>
    <message>
        <source>Life</source>
        <extracomment>Revive: field</extracomment>
        <translation>ライフ</translation>
    </message>
    <message>
        <source>The points of life that each gets up with; never less than 1.</source>
        <extracomment>Revive › Life: help</extracomment>
        <translation>復活時のライフです。1 未満にはなりません。</translation>
    </message>
    <message>
        <source>Push a gauge</source>
        <extracomment>Push a gauge: label</extracomment>
        <translation>ゲージを進める</translation>
    </message>
    <message>
        <source>Brings a turn nearer, under any turn system.</source>
        <extracomment>Push a gauge: help</extracomment>
        <translation>どのターン方式でも、ターンを早めます。</translation>
    </message>
    <message>
        <source>Push the gauge of {who} by {percent} percent</source>
        <extracomment>Push a gauge: sentence</extracomment>
        <translation>{who} のゲージを {percent} % 進める</translation>
    </message>
    <message>
        <source>The battlers whose next turn moves. One who is charging is not moved.</source>
        <extracomment>Push a gauge › Who: help</extracomment>
        <translation>次のターンが動くバトラーです。チャージ中の者は動きません。</translation>
    </message>
    <message>
        <source>Push</source>
        <extracomment>Push a gauge: field</extracomment>
        <translation>進める量</translation>
    </message>
    <message>
        <source>100 is a whole wait. Negative pushes back.</source>
        <extracomment>Push a gauge › Push: help</extracomment>
        <translation>100 で待ち時間1回分です。負なら遅らせます。</translation>
    </message>
    <message>
        <source>Interrupt a charge</source>
        <extracomment>Interrupt a charge: label</extracomment>
        <translation>チャージの中断</translation>
    </message>
    <message>
        <source>The charging skill is lost, and nothing is paid.</source>
        <extracomment>Interrupt a charge: help</extracomment>
        <translation>チャージ中のスキルは失われ、コストは払いません。</translation>
    </message>
    <message>
        <source>Interrupt {who}</source>
        <extracomment>Interrupt a charge: sentence</extracomment>
        <translation>{who} のチャージを中断</translation>
    </message>
    <message>
        <source>Those of these battlers who are charging lose that skill.</source>
        <extracomment>Interrupt a charge › Who: help</extracomment>
        <translation>このうちチャージ中の者は、そのスキルを失います。</translation>
    </message>
    <message>
        <source>Grow a stat</source>
        <extracomment>Grow a stat: label</extracomment>
        <translation>能力値の成長</translation>
    </message>
    <message>
        <source>Adds to a stat for good.</source>
        <extracomment>Grow a stat: help</extracomment>
        <translation>能力値を永続的に増やします。</translation>
    </message>
    <message>
        <source>Grow {stat} of {who} by {amount}</source>
        <extracomment>Grow a stat: sentence</extracomment>
        <translation>{who} の {stat} を {amount} 成長</translation>
    </message>
    <message>
        <source>What changes for good, such as Attack.</source>
        <extracomment>Grow a stat › Stat: help</extracomment>
        <translation>「攻撃力」など、永続的に変わる能力値です。</translation>
    </message>
    <message>
        <source>The battlers who keep the change.</source>
        <extracomment>Grow a stat › Who: help</extracomment>
        <translation>変化が残るバトラーです。</translation>
    </message>
    <message>
        <source>The points added to the stat. A negative number takes them away.</source>
        <extracomment>Grow a stat › Amount: help</extracomment>
        <translation>能力値に加えるポイントです。負なら減ります。</translation>
    </message>
    <message>
        <source>Learn a skill</source>
        <extracomment>Learn a skill: label</extracomment>
        <translation>スキルの習得</translation>
    </message>
    <message>
        <source>Skill lists that show learnt skills then list it.</source>
        <extracomment>Learn a skill: help</extracomment>
        <translation>習得スキルを表示するスキルリストに並ぶようになります。</translation>
    </message>
    <message>
        <source>Teach {who} {skill}</source>
        <extracomment>Learn a skill: sentence</extracomment>
        <translation>{who} が {skill} を習得</translation>
    </message>
    <message>
        <source>The battlers who know the skill from now on.</source>
        <extracomment>Learn a skill › Who: help</extracomment>
        <translation>今後そのスキルを使えるバトラーです。</translation>
    </message>
    <message>
        <source>What they learn. A menu has to list it before a hero can use it.</source>
        <extracomment>Learn a skill › Skill: help</extracomment>
        <translation>習得するスキルです。アクターが使うには、メニューに並ぶ必要があります。</translation>
    </message>
    <message>
        <source>Give or take items</source>
        <extracomment>Give or take items: label</extracomment>
        <translation>アイテムの増減</translation>
    </message>
    <message>
        <source>Changes the party&apos;s inventory.</source>
        <extracomment>Give or take items: help</extracomment>
        <translation>パーティの所持品を変更します。</translation>
    </message>
    <message>
        <source>{direction} {count} × {item}</source>
        <extracomment>Give or take items: sentence</extracomment>
        <translation>{item} × {count} を {direction}</translation>
    </message>
    <message>
        <source>Direction</source>
        <extracomment>Give or take items: field</extracomment>
        <translation>増減</translation>
    </message>
    <message>
        <source>To the party, or from it.</source>
        <extracomment>Give or take items › Direction: help</extracomment>
        <translation>パーティに渡すか、パーティから取るかです。</translation>
    </message>
    <message>
        <source>Give</source>
        <extracomment>Give or take items › Direction: choice</extracomment>
        <translation>増やす</translation>
    </message>
    <message>
        <source>Take</source>
        <extracomment>Give or take items › Direction: choice</extracomment>
        <translation>減らす</translation>
    </message>
    <message>
        <source>The number added to the inventory, or taken from it.</source>
        <extracomment>Give or take items › Count: help</extracomment>
        <translation>所持品に加える数、または取り除く数です。</translation>
    </message>
    <message>
        <source>What the party gains or loses.</source>
        <extracomment>Give or take items › Item: help</extracomment>
        <translation>パーティが得る、または失うアイテムです。</translation>
    </message>
    <message>
        <source>Give or take money</source>
        <extracomment>Give or take money: label</extracomment>
        <translation>所持金の増減</translation>
    </message>
    <message>
        <source>Changes the party&apos;s money.</source>
        <extracomment>Give or take money: help</extracomment>
        <translation>パーティの所持金を変更します。</translation>
    </message>
    <message>
        <source>{direction} {amount} money</source>
        <extracomment>Give or take money: sentence</extracomment>
        <translation>所持金を {amount} {direction}</translation>
    </message>
    <message>
        <source>The sum that the party gains or loses.</source>
        <extracomment>Give or take money › Amount: help</extracomment>
        <translation>パーティが得る、または失う金額です。</translation>
    </message>
    <message>
        <source>Change the hit</source>
        <extracomment>Change the hit: label</extracomment>
        <translation>ヒットの変更</translation>
    </message>
    <message>
        <source>In a reaction before a hit: sets its damage.</source>
        <extracomment>Change the hit: help</extracomment>
        <translation>ヒット直前のリアクションで、そのダメージを設定します。</translation>
    </message>
    <message>
        <source>Change the hit to {amount}</source>
        <extracomment>Change the hit: sentence</extracomment>
        <translation>ヒットを {amount} に変更</translation>
    </message>
    <message>
        <source>The hit so far is called damage.</source>
        <extracomment>Change the hit › Amount: help</extracomment>
        <translation>ここまでのヒットの量は damage です。</translation>
    </message>
    <message>
        <source>Cancel the hit</source>
        <extracomment>Cancel the hit: label</extracomment>
        <translation>ヒットの無効化</translation>
    </message>
    <message>
        <source>In a reaction before a hit: stops it.</source>
        <extracomment>Cancel the hit: help</extracomment>
        <translation>ヒット直前のリアクションで、それを止めます。</translation>
    </message>
    <message>
        <source>Summon</source>
        <extracomment>Summon: label</extracomment>
        <translation>召喚</translation>
    </message>
    <message>
        <source>Adds new enemies, while the battle has room.</source>
        <extracomment>Summon: help</extracomment>
        <translation>戦闘に空きがある限り、新しい敵キャラを加えます。</translation>
    </message>
    <message>
        <source>Summon {count} × {enemy}</source>
        <extracomment>Summon: sentence</extracomment>
        <translation>{enemy} × {count} を召喚</translation>
    </message>
    <message>
        <source>The number of copies that join the fight.</source>
        <extracomment>Summon › Count: help</extracomment>
        <translation>戦闘に加わる数です。</translation>
    </message>
    <message>
        <source>The kind of enemy that appears.</source>
        <extracomment>Summon › Enemy: help</extracomment>
        <translation>現れる敵キャラです。</translation>
    </message>
    <message>
        <source>Reveal</source>
        <extracomment>Reveal: label</extracomment>
        <translation>出現</translation>
    </message>
    <message>
        <source>Brings hidden enemies into the fight.</source>
        <extracomment>Reveal: help</extracomment>
        <translation>隠れた敵キャラを戦闘に参加させます。</translation>
    </message>
    <message>
        <source>Reveal {who}</source>
        <extracomment>Reveal: sentence</extracomment>
        <translation>{who} を出現させる</translation>
    </message>
    <message>
        <source>Hidden enemies, or a named one.</source>
        <extracomment>Reveal › Who: help</extracomment>
        <translation>隠れた敵キャラ、または特定の1体です。</translation>
    </message>
    <message>
        <source>Transform</source>
        <extracomment>Transform: label</extracomment>
        <translation>変身</translation>
    </message>
    <message>
        <source>An enemy becomes another, keeping its pools and states. It chooses its action afresh.</source>
        <extracomment>Transform: help</extracomment>
        <translation>リソースとステートを保ったまま別の敵キャラになり、行動を選び直します。</translation>
    </message>
    <message>
        <source>Transform {who} into {enemy}</source>
        <extracomment>Transform: sentence</extracomment>
        <translation>{who} が {enemy} に変身</translation>
    </message>
    <message>
        <source>Heroes are left as they are.</source>
        <extracomment>Transform › Who: help</extracomment>
        <translation>アクターは変わりません。</translation>
    </message>
    <message>
        <source>The record that gives its new stats, look and AI rules.</source>
        <extracomment>Transform › Enemy: help</extracomment>
        <translation>新しい能力値、見た目、AI ルールの元になるデータです。</translation>
    </message>
    <message>
        <source>Flee</source>
        <extracomment>Flee: label</extracomment>
        <translation>離脱</translation>
    </message>
    <message>
        <source>Leaves the battle. An enemy that flees gives no spoils.</source>
        <extracomment>Flee: help</extracomment>
        <translation>戦闘から去ります。離脱した敵キャラの報酬は得られません。</translation>
    </message>
    <message>
        <source>Make {who} flee</source>
        <extracomment>Flee: sentence</extracomment>
        <translation>{who} が離脱</translation>
    </message>
    <message>
        <source>The battlers who run from this fight.</source>
        <extracomment>Flee › Who: help</extracomment>
        <translation>この戦闘から去るバトラーです。</translation>
    </message>
    <message>
        <source>Force an action</source>
        <extracomment>Force an action: label</extracomment>
        <translation>戦闘行動の強制</translation>
    </message>
    <message>
        <source>Uses a skill at once, without taking a turn.</source>
        <extracomment>Force an action: help</extracomment>
        <translation>ターンを使わず、すぐにスキルを使います。</translation>
    </message>
    <message>
        <source>Force {who} to use {skill}</source>
        <extracomment>Force an action: sentence</extracomment>
        <translation>{who} に {skill} を使わせる</translation>
    </message>
    <message>
        <source>Who acts. The fallen are skipped.</source>
        <extracomment>Force an action › Who: help</extracomment>
        <translation>行動する者です。戦闘不能者は飛ばされます。</translation>
    </message>
    <message>
        <source>What the battler is made to use. Blank means its plain attack.</source>
        <extracomment>Force an action › Skill: help</extracomment>
        <translation>使わせるスキルです。空欄なら通常攻撃です。</translation>
    </message>
    <message>
        <source>Aim</source>
        <extracomment>Force an action: field</extracomment>
        <translation>狙い</translation>
    </message>
    <message>
        <source>Whom a skill with one chosen target goes for. With nobody, it draws one.</source>
        <extracomment>Force an action › Aim: help</extracomment>
        <translation>単体を選ぶスキルが狙う相手です。「なし」なら抽選します。</translation>
    </message>
    <message>
        <source>whoever it draws</source>
        <extracomment>Force an action › Aim: when blank</extracomment>
        <translation>抽選された者</translation>
    </message>
    <message>
        <source>Pays</source>
        <extracomment>Force an action: field</extracomment>
        <translation>コストを払う</translation>
    </message>
    <message>
        <source>It must be usable, and its costs are paid.</source>
        <extracomment>Force an action › Pays: help</extracomment>
        <translation>使用可能である必要があり、コストも払います。</translation>
    </message>
    <message>
        <source>Takes its place</source>
        <extracomment>Force an action: field</extracomment>
        <translation>手番を使う</translation>
    </message>
    <message>
        <source>In rounds, one who has yet to act loses its place in this round.</source>
        <extracomment>Force an action › Takes its place: help</extracomment>
        <translation>ラウンド制で、未行動の者はこのラウンドの手番を失います。</translation>
    </message>
    <message>
        <source>Join the party</source>
        <extracomment>Join the party: label</extracomment>
        <translation>パーティに加入</translation>
    </message>
    <message>
        <source>A hero joins, for good.</source>
        <extracomment>Join the party: help</extracomment>
        <translation>アクターが永続的に加わります。</translation>
    </message>
    <message>
        <source>{hero} joins the party</source>
        <extracomment>Join the party: sentence</extracomment>
        <translation>{hero} がパーティに加入</translation>
    </message>
    <message>
        <source>The newcomer, who stays in the party after the battle.</source>
        <extracomment>Join the party › Hero: help</extracomment>
        <translation>新しい仲間です。戦闘後もパーティに残ります。</translation>
    </message>
    <message>
        <source>In reserve</source>
        <extracomment>Join the party: field</extracomment>
        <translation>控え</translation>
    </message>
    <message>
        <source>Waits behind the line.</source>
        <extracomment>Join the party › In reserve: help</extracomment>
        <translation>隊列の後ろで待機します。</translation>
    </message>
    <message>
        <source>Leave the party</source>
        <extracomment>Leave the party: label</extracomment>
        <translation>パーティから離脱</translation>
    </message>
    <message>
        <source>A hero leaves, for good.</source>
        <extracomment>Leave the party: help</extracomment>
        <translation>アクターが永続的に抜けます。</translation>
    </message>
    <message>
        <source>Take {who} out of the party</source>
        <extracomment>Leave the party: sentence</extracomment>
        <translation>{who} をパーティから外す</translation>
    </message>
    <message>
        <source>Enemies are left as they are.</source>
        <extracomment>Leave the party › Who: help</extracomment>
        <translation>敵キャラは変わりません。</translation>
    </message>
    <message>
        <source>Grant turns</source>
        <extracomment>Grant turns: label</extracomment>
        <translation>ターンの付与</translation>
    </message>
    <message>
        <source>Extra turns, taken before anyone else&apos;s.</source>
        <extracomment>Grant turns: help</extracomment>
        <translation>誰よりも先に行う追加ターンです。</translation>
    </message>
    <message>
        <source>Grant {who} {turns} more turn(s)</source>
        <extracomment>Grant turns: sentence</extracomment>
        <translation>{who} に {turns} ターン追加</translation>
    </message>
    <message>
        <source>The battlers whose coming turns change.</source>
        <extracomment>Grant turns › Who: help</extracomment>
        <translation>今後のターンが変わるバトラーです。</translation>
    </message>
    <message>
        <source>The number for each battler, up to 99.</source>
        <extracomment>Grant turns › Turns: help</extracomment>
        <translation>バトラーごとの数です。最大 99 です。</translation>
    </message>
    <message>
        <source>Spend turns</source>
        <extracomment>Spend turns: label</extracomment>
        <translation>ターンの消費</translation>
    </message>
    <message>
        <source>The next turns are skipped.</source>
        <extracomment>Spend turns: help</extracomment>
        <translation>次のターンを飛ばします。</translation>
    </message>
    <message>
        <source>Spend {turns} turn(s) of {who}</source>
        <extracomment>Spend turns: sentence</extracomment>
        <translation>{who} の {turns} ターンを消費</translation>
    </message>
    <message>
        <source>Delay a turn</source>
        <extracomment>Delay a turn: label</extracomment>
        <translation>ターンの遅延</translation>
    </message>
    <message>
        <source>The next turn comes later; 0.5 is half a wait.</source>
        <extracomment>Delay a turn: help</extracomment>
        <translation>次のターンが遅れます。0.5 で待ち時間の半分です。</translation>
    </message>
    <message>
        <source>Delay {who} by {turns} turn(s)</source>
        <extracomment>Delay a turn: sentence</extracomment>
        <translation>{who} を {turns} ターン遅らせる</translation>
    </message>
    <message>
        <source>Hand over to the reserve</source>
        <extracomment>Hand over to the reserve: label</extracomment>
        <translation>控えと交代</translation>
    </message>
    <message>
        <source>The user steps back, and a hero in reserve takes its place and a turn.</source>
        <extracomment>Hand over to the reserve: help</extracomment>
        <translation>使用者が下がり、控えのアクターが代わりに入ってターンを得ます。</translation>
    </message>
    <message>
        <source>Hand the turn to {who}</source>
        <extracomment>Hand over to the reserve: sentence</extracomment>
        <translation>{who} と交代</translation>
    </message>
    <message>
        <source>The hero in reserve who steps into the line.</source>
        <extracomment>Hand over to the reserve › Who: help</extracomment>
        <translation>隊列に入る控えのアクターです。</translation>
    </message>
    <message>
        <source>Push or pull</source>
        <extracomment>Push or pull: label</extracomment>
        <translation>押す・引く</translation>
    </message>
    <message>
        <source>Moves battlers on a field, until something is in the way.</source>
        <extracomment>Push or pull: help</extracomment>
        <translation>何かにぶつかるまで、フィールド上のバトラーを動かします。</translation>
    </message>
    <message>
        <source>Field</source>
        <extracomment>Push or pull: group</extracomment>
        <translation>フィールド</translation>
    </message>
    <message>
        <source>Push {who} {cells} cell(s)</source>
        <extracomment>Push or pull: sentence</extracomment>
        <translation>{who} を {cells} マス押す</translation>
    </message>
    <message>
        <source>The user and obstacles stay where they are.</source>
        <extracomment>Push or pull › Who: help</extracomment>
        <translation>使用者と障害物は動きません。</translation>
    </message>
    <message>
        <source>Cells</source>
        <extracomment>Push or pull: field</extracomment>
        <translation>マス数</translation>
    </message>
    <message>
        <source>Away from the user, or towards it if negative.</source>
        <extracomment>Push or pull › Cells: help</extracomment>
        <translation>使用者から遠ざけます。負なら引き寄せます。</translation>
    </message>
    <message>
        <source>cells</source>
        <extracomment>Push or pull › Cells: unit</extracomment>
        <translation>マス</translation>
    </message>
    <message>
        <source>On a collision</source>
        <extracomment>Push or pull: field</extracomment>
        <translation>衝突したとき</translation>
    </message>
    <message>
        <source>For each who is stopped short by a wall, the field&apos;s edge or a battler. In these, b is the one who was stopped.</source>
        <extracomment>Push or pull › On a collision: help</extracomment>
        <translation>壁、フィールドの端、バトラーに止められた者ごとに実行します。b は止められた者です。</translation>
    </message>
    <message>
        <source>Remember who was in the way</source>
        <extracomment>Push or pull: field</extracomment>
        <translation>ぶつかった相手を記録</translation>
    </message>
    <message>
        <source>Set before those steps, so that they can hurt both. It holds nobody after a wall.</source>
        <extracomment>Push or pull › Remember who was in the way: help</extracomment>
        <translation>両者にダメージを与えられるよう、ステップの前に設定します。壁なら「なし」になります。</translation>
    </message>
    <message>
        <source>No</source>
        <extracomment>Push or pull › Remember who was in the way: when blank</extracomment>
        <translation>しない</translation>
    </message>
    <message>
        <source>Lay a hazard</source>
        <extracomment>Lay a hazard: label</extracomment>
        <translation>地形効果の設置</translation>
    </message>
    <message>
        <source>Covers cells of a field for a time. It hides any hazard that was there.</source>
        <extracomment>Lay a hazard: help</extracomment>
        <translation>フィールドのマスを一定時間覆います。元の地形効果は隠れます。</translation>
    </message>
    <message>
        <source>Lay {hazard} on {on}</source>
        <extracomment>Lay a hazard: sentence</extracomment>
        <translation>{on} に {hazard} を設置</translation>
    </message>
    <message>
        <source>What the cells do to whoever is there.</source>
        <extracomment>Lay a hazard › Hazard: help</extracomment>
        <translation>そのマスにいる者への効果です。</translation>
    </message>
    <message>
        <source>On</source>
        <extracomment>Lay a hazard: field</extracomment>
        <translation>場所</translation>
    </message>
    <message>
        <source>A skill with an area may then be aimed at empty ground. With no area, it is the target&apos;s cell.</source>
        <extracomment>Lay a hazard › On: help</extracomment>
        <translation>範囲のあるスキルは、誰もいない地面も狙えるようになります。範囲がなければ対象のマスです。</translation>
    </message>
    <message>
        <source>The skill&apos;s area</source>
        <extracomment>Lay a hazard › On: choice</extracomment>
        <translation>スキルの範囲</translation>
    </message>
    <message>
        <source>Battlers&apos; cells</source>
        <extracomment>Lay a hazard › On: choice</extracomment>
        <translation>バトラーのマス</translation>
    </message>
    <message>
        <source>It is laid where they stand, whether or not the skill lands.</source>
        <extracomment>Lay a hazard › Who: help</extracomment>
        <translation>スキルの命中にかかわらず、その者のいる場所に設置します。</translation>
    </message>
    <message>
        <source>Radius</source>
        <extracomment>Lay a hazard: field</extracomment>
        <translation>半径</translation>
    </message>
    <message>
        <source>It also covers cells this near to them.</source>
        <extracomment>Lay a hazard › Radius: help</extracomment>
        <translation>この距離以内のマスも覆います。</translation>
    </message>
    <message>
        <source>It lasts this many battle turns after the present one.</source>
        <extracomment>Lay a hazard › Turns: help</extracomment>
        <translation>現在のターンのあと、この戦闘ターン数だけ続きます。</translation>
    </message>
    <message>
        <source>the whole battle</source>
        <extracomment>Lay a hazard › Turns: when blank</extracomment>
        <translation>戦闘終了まで</translation>
    </message>
    <message>
        <source>Wait</source>
        <extracomment>Wait: label</extracomment>
        <translation>ウェイト</translation>
    </message>
    <message>
        <source>Holds the stage, not the clock.</source>
        <extracomment>Wait: help</extracomment>
        <translation>ステージを止めます。時計には影響しません。</translation>
    </message>
    <message>
        <source>Flow</source>
        <extracomment>Wait: group</extracomment>
        <translation>フロー制御</translation>
    </message>
    <message>
        <source>Wait {frames} frame(s)</source>
        <extracomment>Wait: sentence</extracomment>
        <translation>{frames} フレーム待つ</translation>
    </message>
    <message>
        <source>Frames</source>
        <extracomment>Wait: field</extracomment>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>The length of the pause. 60 frames make a second.</source>
        <extracomment>Wait › Frames: help</extracomment>
        <translation>待つ長さです。60フレームで1秒です。</translation>
    </message>
    <message>
        <source>frames</source>
        <extracomment>Wait › Frames: unit</extracomment>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Link a skill</source>
        <extracomment>Link a skill: label</extracomment>
        <translation>スキルの呼び出し</translation>
    </message>
    <message>
        <source>Runs another skill&apos;s steps on the same targets, paying nothing.</source>
        <extracomment>Link a skill: help</extracomment>
        <translation>別のスキルのステップを、コストなしで同じ対象に実行します。</translation>
    </message>
    <message>
        <source>Run the steps of {skill}</source>
        <extracomment>Link a skill: sentence</extracomment>
        <translation>{skill} のステップを実行</translation>
    </message>
    <message>
        <source>Its steps run here. Blank means the user&apos;s plain attack.</source>
        <extracomment>Link a skill › Skill: help</extracomment>
        <translation>そのステップをここで実行します。空欄なら使用者の通常攻撃です。</translation>
    </message>
    <message>
        <source>Link a shared event</source>
        <extracomment>Link a shared event: label</extracomment>
        <translation>コモンイベントの呼び出し</translation>
    </message>
    <message>
        <source>Runs a shared event&apos;s steps on the same targets.</source>
        <extracomment>Link a shared event: help</extracomment>
        <translation>コモンイベントのステップを同じ対象に実行します。</translation>
    </message>
    <message>
        <source>Run the shared event {event}</source>
        <extracomment>Link a shared event: sentence</extracomment>
        <translation>コモンイベント {event} を実行</translation>
    </message>
    <message>
        <source>Its steps run here, whatever its own trigger and condition are.</source>
        <extracomment>Link a shared event › Shared event: help</extracomment>
        <translation>そのトリガーや条件にかかわらず、ステップをここで実行します。</translation>
    </message>
    <message>
        <source>End</source>
        <extracomment>End: label</extracomment>
        <translation>終了</translation>
    </message>
    <message>
        <source>Returns to the caller, or finishes the action.</source>
        <extracomment>End: help</extracomment>
        <translation>呼び出し元に戻るか、行動を終えます。</translation>
    </message>
    <message>
        <source>If / else</source>
        <extracomment>If / else: label</extracomment>
        <translation>条件分岐</translation>
    </message>
    <message>
        <source>Runs one list of steps or the other.</source>
        <extracomment>If / else: help</extracomment>
        <translation>2つのステップの並びのどちらかを実行します。</translation>
    </message>
    <message>
        <source>If {condition}</source>
        <extracomment>If / else: sentence</extracomment>
        <translation>もし {condition} なら</translation>
    </message>
    <message>
        <source>Here b is the first target.</source>
        <extracomment>If / else › Condition: help</extracomment>
        <translation>ここでの b は最初の対象です。</translation>
    </message>
    <message>
        <source>Then</source>
        <extracomment>If / else: field</extracomment>
        <translation>成立時</translation>
    </message>
    <message>
        <source>The steps that run if the condition is true.</source>
        <extracomment>If / else › Then: help</extracomment>
        <translation>条件が成立したときのステップです。</translation>
    </message>
    <message>
        <source>Else</source>
        <extracomment>If / else: field</extracomment>
        <translation>それ以外</translation>
    </message>
    <message>
        <source>The steps that run if the condition is false.</source>
        <extracomment>If / else › Else: help</extracomment>
        <translation>条件が成立しないときのステップです。</translation>
    </message>
    <message>
        <source>Repeat</source>
        <extracomment>Repeat: label</extracomment>
        <translation>繰り返し</translation>
    </message>
    <message>
        <source>Each pass rolls afresh to hit.</source>
        <extracomment>Repeat: help</extracomment>
        <translation>1回ごとに命中を判定し直します。</translation>
    </message>
    <message>
        <source>Repeat {times} time(s)</source>
        <extracomment>Repeat: sentence</extracomment>
        <translation>{times} 回繰り返す</translation>
    </message>
    <message>
        <source>Times</source>
        <extracomment>Repeat: field</extracomment>
        <translation>回数</translation>
    </message>
    <message>
        <source>Blank repeats until a break.</source>
        <extracomment>Repeat › Times: help</extracomment>
        <translation>空欄なら中断するまで繰り返します。</translation>
    </message>
    <message>
        <source>unlimited</source>
        <extracomment>Repeat › Times: when blank</extracomment>
        <translation>無制限</translation>
    </message>
    <message>
        <source>These run from the top on each pass.</source>
        <extracomment>Repeat › Steps: help</extracomment>
        <translation>毎回、上から実行します。</translation>
    </message>
    <message>
        <source>For each</source>
        <extracomment>For each: label</extracomment>
        <translation>1体ずつ</translation>
    </message>
    <message>
        <source>Runs steps once for each battler, as their only target.</source>
        <extracomment>For each: help</extracomment>
        <translation>バトラーごとに、その者だけを対象としてステップを実行します。</translation>
    </message>
    <message>
        <source>For each of {who}</source>
        <extracomment>For each: sentence</extracomment>
        <translation>{who} の1体ずつに</translation>
    </message>
    <message>
        <source>Targets that the skill misses are left out.</source>
        <extracomment>For each › Who: help</extracomment>
        <translation>スキルが外れた対象は除かれます。</translation>
    </message>
    <message>
        <source>In these, b is that battler.</source>
        <extracomment>For each › Steps: help</extracomment>
        <translation>この中では、b がそのバトラーです。</translation>
    </message>
    <message>
        <source>Break</source>
        <extracomment>Break: label</extracomment>
        <translation>繰り返しの中断</translation>
    </message>
    <message>
        <source>Leaves the nearest repeat or for-each.</source>
        <extracomment>Break: help</extracomment>
        <translation>最も内側の「繰り返し」か「1体ずつ」を抜けます。</translation>
    </message>
    <message>
        <source>Set a variable</source>
        <extracomment>Set a variable: label</extracomment>
        <translation>変数の操作</translation>
    </message>
    <message>
        <source>Remembers a number or a battler.</source>
        <extracomment>Set a variable: help</extracomment>
        <translation>数値かバトラーを記録します。</translation>
    </message>
    <message>
        <source>Set {variable} {operation} {value}</source>
        <extracomment>Set a variable: sentence</extracomment>
        <translation>{variable} {operation} {value}</translation>
    </message>
    <message>
        <source>Where the result is kept. A timer counts in seconds.</source>
        <extracomment>Set a variable › Variable: help</extracomment>
        <translation>結果を入れる変数です。タイマーは秒で数えます。</translation>
    </message>
    <message>
        <source>Operation</source>
        <extracomment>Set a variable: field</extracomment>
        <translation>操作</translation>
    </message>
    <message>
        <source>Replace it, or work on what it holds.</source>
        <extracomment>Set a variable › Operation: help</extracomment>
        <translation>置き換えるか、現在の値に演算します。</translation>
    </message>
    <message>
        <source>to</source>
        <extracomment>Set a variable › Operation: choice</extracomment>
        <translation>に代入</translation>
    </message>
    <message>
        <source>to itself plus</source>
        <extracomment>Set a variable › Operation: choice</extracomment>
        <translation>に加算</translation>
    </message>
    <message>
        <source>to itself minus</source>
        <extracomment>Set a variable › Operation: choice</extracomment>
        <translation>から減算</translation>
    </message>
    <message>
        <source>to itself times</source>
        <extracomment>Set a variable › Operation: choice</extracomment>
        <translation>に乗算</translation>
    </message>
    <message>
        <source>to itself divided by</source>
        <extracomment>Set a variable › Operation: choice</extracomment>
        <translation>を除算</translation>
    </message>
    <message>
        <source>Value</source>
        <extracomment>Set a variable: field</extracomment>
        <translation>値</translation>
    </message>
    <message>
        <source>A number; or a, b or another battler.</source>
        <extracomment>Set a variable › Value: help</extracomment>
        <translation>数値、または a、b などのバトラーです。</translation>
    </message>
    <message>
        <source>Whose</source>
        <extracomment>Set a variable: field</extracomment>
        <translation>誰の</translation>
    </message>
    <message>
        <source>For a variable that each battler has.</source>
        <extracomment>Set a variable › Whose: help</extracomment>
        <translation>バトラーごとの変数に使います。</translation>
    </message>
    <message>
        <source>Set a switch</source>
        <extracomment>Set a switch: label</extracomment>
        <translation>スイッチの操作</translation>
    </message>
    <message>
        <source>Turns a switch on or off.</source>
        <extracomment>Set a switch: help</extracomment>
        <translation>スイッチをオンかオフにします。</translation>
    </message>
    <message>
        <source>Turn {variable} {to}</source>
        <extracomment>Set a switch: sentence</extracomment>
        <translation>{variable} を {to} にする</translation>
    </message>
    <message>
        <source>An on-or-off variable, which events and conditions can test later.</source>
        <extracomment>Set a switch › Switch: help</extracomment>
        <translation>オン・オフの変数です。あとでイベントや条件で判定できます。</translation>
    </message>
    <message>
        <source>To</source>
        <extracomment>Set a switch: field</extracomment>
        <translation>変更先</translation>
    </message>
    <message>
        <source>Whether the switch is on or off afterwards.</source>
        <extracomment>Set a switch › To: help</extracomment>
        <translation>このあとスイッチがオンかオフかです。</translation>
    </message>
    <message>
        <source>For a switch that each battler has.</source>
        <extracomment>Set a switch › Whose: help</extracomment>
        <translation>バトラーごとのスイッチに使います。</translation>
    </message>
    <message>
        <source>Start a timer</source>
        <extracomment>Start a timer: label</extracomment>
        <translation>タイマーの開始</translation>
    </message>
    <message>
        <source>It counts down on the battle&apos;s clock.</source>
        <extracomment>Start a timer: help</extracomment>
        <translation>戦闘の時計でカウントダウンします。</translation>
    </message>
    <message>
        <source>Start {timer} with {seconds} second(s)</source>
        <extracomment>Start a timer: sentence</extracomment>
        <translation>{timer} を {seconds} 秒で開始</translation>
    </message>
    <message>
        <source>Timer</source>
        <extracomment>Start a timer: field</extracomment>
        <translation>タイマー</translation>
    </message>
    <message>
        <source>A variable that holds a timer.</source>
        <extracomment>Start a timer › Timer: help</extracomment>
        <translation>タイマーを保持する変数です。</translation>
    </message>
    <message>
        <source>Seconds</source>
        <extracomment>Start a timer: field</extracomment>
        <translation>秒数</translation>
    </message>
    <message>
        <source>Blank goes on from where it stopped.</source>
        <extracomment>Start a timer › Seconds: help</extracomment>
        <translation>空欄なら止まったところから続けます。</translation>
    </message>
    <message>
        <source>seconds</source>
        <extracomment>Start a timer › Seconds: unit</extracomment>
        <translation>秒</translation>
    </message>
    <message>
        <source>its remaining</source>
        <extracomment>Start a timer › Seconds: when blank</extracomment>
        <translation>残りの</translation>
    </message>
    <message>
        <source>Stop a timer</source>
        <extracomment>Stop a timer: label</extracomment>
        <translation>タイマーの停止</translation>
    </message>
    <message>
        <source>It keeps its time.</source>
        <extracomment>Stop a timer: help</extracomment>
        <translation>残り時間は保たれます。</translation>
    </message>
    <message>
        <source>Stop {timer}</source>
        <extracomment>Stop a timer: sentence</extracomment>
        <translation>{timer} を停止</translation>
    </message>
    <message>
        <source>End the battle</source>
        <extracomment>End the battle: label</extracomment>
        <translation>戦闘の終了</translation>
    </message>
    <message>
        <source>The steps already running finish first.</source>
        <extracomment>End the battle: help</extracomment>
        <translation>実行中のステップが先に完了します。</translation>
    </message>
    <message>
        <source>End the battle with {result}</source>
        <extracomment>End the battle: sentence</extracomment>
        <translation>{result} で戦闘を終了</translation>
    </message>
    <message>
        <source>Result</source>
        <extracomment>End the battle: field</extracomment>
        <translation>結果</translation>
    </message>
    <message>
        <source>Only victory gives spoils.</source>
        <extracomment>End the battle › Result: help</extracomment>
        <translation>報酬が得られるのは勝利だけです。</translation>
    </message>
    <message>
        <source>victory</source>
        <extracomment>End the battle › Result: choice</extracomment>
        <translation>勝利</translation>
    </message>
    <message>
        <source>defeat</source>
        <extracomment>End the battle › Result: choice</extracomment>
        <translation>敗北</translation>
    </message>
    <message>
        <source>a story loss</source>
        <extracomment>End the battle › Result: choice</extracomment>
        <translation>負けイベント</translation>
    </message>
    <message>
        <source>escape</source>
        <extracomment>End the battle › Result: choice</extracomment>
        <translation>逃走</translation>
    </message>
    <message>
        <source>no result</source>
        <extracomment>End the battle › Result: choice</extracomment>
        <translation>結果なし</translation>
    </message>
    <message>
        <source>Signal the game</source>
        <extracomment>Signal the game: label</extracomment>
        <translation>ゲームへの通知</translation>
    </message>
    <message>
        <source>Tells the game that runs the battle something.</source>
        <extracomment>Signal the game: help</extracomment>
        <translation>戦闘を動かしているゲームに何かを伝えます。</translation>
    </message>
    <message>
        <source>Send the game {name} with the value {value}</source>
        <extracomment>Signal the game: sentence</extracomment>
        <translation>ゲームに {name} を値 {value} で通知</translation>
    </message>
    <message>
        <source>What the game listens for.</source>
        <extracomment>Signal the game › Name: help</extracomment>
        <translation>ゲーム側が待ち受ける名前です。</translation>
    </message>
    <message>
        <source>A number to go with it.</source>
        <extracomment>Signal the game › Value: help</extracomment>
        <translation>一緒に送る数値です。</translation>
    </message>
    <message>
        <source>Message</source>
        <extracomment>Message: label</extracomment>
        <translation>メッセージ</translation>
    </message>
    <message>
        <source>Shows text until the player goes on.</source>
        <extracomment>Message: help</extracomment>
        <translation>プレイヤーが進めるまで文章を表示します。</translation>
    </message>
    <message>
        <source>Show</source>
        <extracomment>Message: group</extracomment>
        <translation>表示</translation>
    </message>
    <message>
        <source>Have {speaker} say {text}</source>
        <extracomment>Message: sentence</extracomment>
        <translation>{speaker} のセリフ {text}</translation>
    </message>
    <message>
        <source>Speaker</source>
        <extracomment>Message: field</extracomment>
        <translation>話し手</translation>
    </message>
    <message>
        <source>Whose name goes above it.</source>
        <extracomment>Message › Speaker: help</extracomment>
        <translation>上に名前が表示される者です。</translation>
    </message>
    <message>
        <source>the narrator</source>
        <extracomment>Message › Speaker: when blank</extracomment>
        <translation>ナレーター</translation>
    </message>
    <message>
        <source>Text</source>
        <extracomment>Message: field</extracomment>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>A formula in { } shows its value, or a battler&apos;s name: {b} has {b.hp} left.</source>
        <extracomment>Message › Text: help</extracomment>
        <translation>{ } 内の計算式は、その値かバトラーの名前になります: {b} は残り {b.hp}。</translation>
    </message>
    <message>
        <source>Choice</source>
        <extracomment>Choice: label</extracomment>
        <translation>選択肢</translation>
    </message>
    <message>
        <source>Asks the player. Bots other than the expert answer at random.</source>
        <extracomment>Choice: help</extracomment>
        <translation>プレイヤーに尋ねます。上級者以外のボットはランダムに答えます。</translation>
    </message>
    <message>
        <source>Ask {text}</source>
        <extracomment>Choice: sentence</extracomment>
        <translation>{text} と尋ねる</translation>
    </message>
    <message>
        <source>Question</source>
        <extracomment>Choice: field</extracomment>
        <translation>質問</translation>
    </message>
    <message>
        <source>A formula in { } shows its value, or a battler&apos;s name.</source>
        <extracomment>Choice › Question: help</extracomment>
        <translation>{ } 内の計算式は、その値かバトラーの名前になります。</translation>
    </message>
    <message>
        <source>Answers</source>
        <extracomment>Choice: field</extracomment>
        <translation>回答</translation>
    </message>
    <message>
        <source>With none, the step is skipped.</source>
        <extracomment>Choice › Answers: help</extracomment>
        <translation>1つもなければ、このステップは飛ばされます。</translation>
    </message>
    <message>
        <source>answer</source>
        <extracomment>Choice › Answers: one entry</extracomment>
        <translation>回答</translation>
    </message>
    <message>
        <source>Answer</source>
        <extracomment>Answer: label</extracomment>
        <translation>回答</translation>
    </message>
    <message>
        <source>Answer {label}</source>
        <extracomment>Answer: sentence</extracomment>
        <translation>回答 {label}</translation>
    </message>
    <message>
        <source>Label</source>
        <extracomment>Answer: field</extracomment>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>What the player picks.</source>
        <extracomment>Answer › Label: help</extracomment>
        <translation>プレイヤーが選ぶ文言です。</translation>
    </message>
    <message>
        <source>These run if the player picks this answer.</source>
        <extracomment>Answer › Steps: help</extracomment>
        <translation>プレイヤーがこの回答を選ぶと実行します。</translation>
    </message>
    <message>
        <source>Ask for a number</source>
        <extracomment>Ask for a number: label</extracomment>
        <translation>数値入力</translation>
    </message>
    <message>
        <source>Ask {text} and keep the answer in {variable}</source>
        <extracomment>Ask for a number: sentence</extracomment>
        <translation>{text} と尋ね、答えを {variable} に入れる</translation>
    </message>
    <message>
        <source>Takes the answer. If each battler has one, the user&apos;s.</source>
        <extracomment>Ask for a number › Variable: help</extracomment>
        <translation>答えを入れる変数です。バトラーごとの変数なら使用者のものです。</translation>
    </message>
    <message>
        <source>Least</source>
        <extracomment>Ask for a number: field</extracomment>
        <translation>最小</translation>
    </message>
    <message>
        <source>The lowest answer.</source>
        <extracomment>Ask for a number › Least: help</extracomment>
        <translation>答えの最小値です。</translation>
    </message>
    <message>
        <source>Most</source>
        <extracomment>Ask for a number: field</extracomment>
        <translation>最大</translation>
    </message>
    <message>
        <source>The highest answer.</source>
        <extracomment>Ask for a number › Most: help</extracomment>
        <translation>答えの最大値です。</translation>
    </message>
    <message>
        <source>Timed press</source>
        <extracomment>Timed press: label</extracomment>
        <translation>タイミング入力</translation>
    </message>
    <message>
        <source>The player presses at the right moment, to strengthen a blow or to block one.</source>
        <extracomment>Timed press: help</extracomment>
        <translation>プレイヤーがタイミングよく押して、攻撃を強めたり防いだりします。</translation>
    </message>
    <message>
        <source>Timed press: hits do {good_rate}% if it is good, and {perfect_rate}% if perfect</source>
        <extracomment>Timed press: sentence</extracomment>
        <translation>タイミング入力: グッドで {good_rate}%、パーフェクトで {perfect_rate}% の威力</translation>
    </message>
    <message>
        <source>If good</source>
        <extracomment>Timed press: field</extracomment>
        <translation>グッド時</translation>
    </message>
    <message>
        <source>Scales the hits of the steps after it. In a reaction before a hit it scales that hit, and 0 blocks it.</source>
        <extracomment>Timed press › If good: help</extracomment>
        <translation>以降のステップのヒットに掛けます。ヒット直前のリアクションではそのヒットに掛け、0 なら防ぎます。</translation>
    </message>
    <message>
        <source>If perfect</source>
        <extracomment>Timed press: field</extracomment>
        <translation>パーフェクト時</translation>
    </message>
    <message>
        <source>If mistimed</source>
        <extracomment>Timed press: field</extracomment>
        <translation>失敗時</translation>
    </message>
    <message>
        <source>Warning</source>
        <extracomment>Timed press: field</extracomment>
        <translation>予告時間</translation>
    </message>
    <message>
        <source>How long the ring takes to close, at least.</source>
        <extracomment>Timed press › Warning: help</extracomment>
        <translation>リングが閉じるまでの最短時間です。</translation>
    </message>
    <message>
        <source>Good window</source>
        <extracomment>Timed press: field</extracomment>
        <translation>グッドの猶予</translation>
    </message>
    <message>
        <source>A press is good for this long, half before the moment and half after.</source>
        <extracomment>Timed press › Good window: help</extracomment>
        <translation>この長さの間（前後に半分ずつ）はグッドになります。</translation>
    </message>
    <message>
        <source>Perfect window</source>
        <extracomment>Timed press: field</extracomment>
        <translation>パーフェクトの猶予</translation>
    </message>
    <message>
        <source>The middle of that, in which it is perfect.</source>
        <extracomment>Timed press › Perfect window: help</extracomment>
        <translation>その中央の、パーフェクトになる長さです。</translation>
    </message>
    <message>
        <source>Perfect</source>
        <extracomment>Timed press: field</extracomment>
        <translation>パーフェクト</translation>
    </message>
    <message>
        <source>With no steps, those of a good press run.</source>
        <extracomment>Timed press › Perfect: help</extracomment>
        <translation>ステップがなければ、グッドのものを実行します。</translation>
    </message>
    <message>
        <source>Good</source>
        <extracomment>Timed press: field</extracomment>
        <translation>グッド</translation>
    </message>
    <message>
        <source>The steps that run after a good press.</source>
        <extracomment>Timed press › Good: help</extracomment>
        <translation>グッドのあとに実行するステップです。</translation>
    </message>
    <message>
        <source>Mistimed</source>
        <extracomment>Timed press: field</extracomment>
        <translation>失敗</translation>
    </message>
    <message>
        <source>The steps that run if the press is early, late or never comes.</source>
        <extracomment>Timed press › Mistimed: help</extracomment>
        <translation>早すぎ、遅すぎ、押さなかったときのステップです。</translation>
    </message>
    <message>
        <source>Plays an animation on battlers.</source>
        <extracomment>Animation: help</extracomment>
        <translation>バトラーにアニメーションを再生します。</translation>
    </message>
    <message>
        <source>Play {animation} on {who}</source>
        <extracomment>Animation: sentence</extracomment>
        <translation>{who} に {animation} を再生</translation>
    </message>
    <message>
        <source>The effect to show. The next step waits until it ends.</source>
        <extracomment>Animation › Animation: help</extracomment>
        <translation>表示するエフェクトです。次のステップは終了を待ちます。</translation>
    </message>
    <message>
        <source>With nobody, it plays in the middle of the stage.</source>
        <extracomment>Animation › Who: help</extracomment>
        <translation>「なし」ならステージの中央で再生します。</translation>
    </message>
    <message>
        <source>the stage</source>
        <extracomment>Animation › Who: when blank</extracomment>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>Sound</source>
        <extracomment>Sound: label</extracomment>
        <translation>効果音</translation>
    </message>
    <message>
        <source>Plays a sound once.</source>
        <extracomment>Sound: help</extracomment>
        <translation>効果音を1回鳴らします。</translation>
    </message>
    <message>
        <source>Play the sound {sound}</source>
        <extracomment>Sound: sentence</extracomment>
        <translation>効果音 {sound} を鳴らす</translation>
    </message>
    <message>
        <source>A WAV or Ogg file from the project&apos;s assets.</source>
        <extracomment>Sound › Sound: help</extracomment>
        <translation>プロジェクトの素材にある WAV か Ogg のファイルです。</translation>
    </message>
    <message>
        <source>Volume</source>
        <extracomment>Sound: field</extracomment>
        <translation>音量</translation>
    </message>
    <message>
        <source>100 is as loud as the file itself, and 0 is silent.</source>
        <extracomment>Sound › Volume: help</extracomment>
        <translation>100 でファイルのままの音量、0 で無音です。</translation>
    </message>
    <message>
        <source>Music</source>
        <extracomment>Music: label</extracomment>
        <translation>BGM</translation>
    </message>
    <message>
        <source>Loops a sound until the next music step.</source>
        <extracomment>Music: help</extracomment>
        <translation>次の BGM のステップまでループ再生します。</translation>
    </message>
    <message>
        <source>Change the music to {music}</source>
        <extracomment>Music: sentence</extracomment>
        <translation>BGM を {music} に変更</translation>
    </message>
    <message>
        <source>Blank stops the music.</source>
        <extracomment>Music › Music: help</extracomment>
        <translation>空欄なら BGM を止めます。</translation>
    </message>
    <message>
        <source>silence</source>
        <extracomment>Music › Music: when blank</extracomment>
        <translation>無音</translation>
    </message>
    <message>
        <source>Pose</source>
        <extracomment>Pose: label</extracomment>
        <translation>ポーズ</translation>
    </message>
    <message>
        <source>A battler strikes a pose.</source>
        <extracomment>Pose: help</extracomment>
        <translation>バトラーがポーズをとります。</translation>
    </message>
    <message>
        <source>Make {who} {pose}</source>
        <extracomment>Pose: sentence</extracomment>
        <translation>{who} が {pose}</translation>
    </message>
    <message>
        <source>The battlers whose sprites strike the pose.</source>
        <extracomment>Pose › Who: help</extracomment>
        <translation>ポーズをとるバトラーです。</translation>
    </message>
    <message>
        <source>A sprite sheet shows its cells for this pose. A single drawing is moved instead.</source>
        <extracomment>Pose › Pose: help</extracomment>
        <translation>シートならこのポーズのセルを表示し、一枚絵なら絵を動かします。</translation>
    </message>
    <message>
        <source>stand</source>
        <extracomment>Pose › Pose: choice</extracomment>
        <translation>立つ</translation>
    </message>
    <message>
        <source>lunge</source>
        <extracomment>Pose › Pose: choice</extracomment>
        <translation>踏み込む</translation>
    </message>
    <message>
        <source>cast</source>
        <extracomment>Pose › Pose: choice</extracomment>
        <translation>詠唱する</translation>
    </message>
    <message>
        <source>brace</source>
        <extracomment>Pose › Pose: choice</extracomment>
        <translation>身構える</translation>
    </message>
    <message>
        <source>recoil</source>
        <extracomment>Pose › Pose: choice</extracomment>
        <translation>のけぞる</translation>
    </message>
    <message>
        <source>jump</source>
        <extracomment>Pose › Pose: choice</extracomment>
        <translation>跳ぶ</translation>
    </message>
    <message>
        <source>cheer</source>
        <extracomment>Pose › Pose: choice</extracomment>
        <translation>喜ぶ</translation>
    </message>
    <message>
        <source>Move the sprite</source>
        <extracomment>Move the sprite: label</extracomment>
        <translation>画像の移動</translation>
    </message>
    <message>
        <source>It stays there until it is moved back to 0, 0.</source>
        <extracomment>Move the sprite: help</extracomment>
        <translation>0, 0 に戻すまで、その位置にとどまります。</translation>
    </message>
    <message>
        <source>Move {who} to {x} px forwards and {y} px down</source>
        <extracomment>Move the sprite: sentence</extracomment>
        <translation>{who} を前へ {x} px、下へ {y} px の位置に移動</translation>
    </message>
    <message>
        <source>The battlers whose picture moves. Their cells on a field do not change.</source>
        <extracomment>Move the sprite › Who: help</extracomment>
        <translation>絵が動くバトラーです。フィールドのマスは変わりません。</translation>
    </message>
    <message>
        <source>Forwards</source>
        <extracomment>Move the sprite: field</extracomment>
        <translation>前方</translation>
    </message>
    <message>
        <source>The distance from its usual place, the way that it faces; negative is backwards.</source>
        <extracomment>Move the sprite › Forwards: help</extracomment>
        <translation>通常の位置から、向いている方向への距離です。負なら後方です。</translation>
    </message>
    <message>
        <source>px</source>
        <extracomment>Move the sprite › Forwards: unit</extracomment>
        <translation>px</translation>
    </message>
    <message>
        <source>Down</source>
        <extracomment>Move the sprite: field</extracomment>
        <translation>縦位置</translation>
    </message>
    <message>
        <source>From its own place; negative is up.</source>
        <extracomment>Move the sprite › Down: help</extracomment>
        <translation>自分の位置からの距離です。負なら上です。</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>Move the sprite: field</extracomment>
        <translation>時間</translation>
    </message>
    <message>
        <source>How long the move takes.</source>
        <extracomment>Move the sprite › Time: help</extracomment>
        <translation>移動にかかる時間です。</translation>
    </message>
    <message>
        <source>Flash</source>
        <extracomment>Flash: label</extracomment>
        <translation>フラッシュ</translation>
    </message>
    <message>
        <source>Flashes the stage.</source>
        <extracomment>Flash: help</extracomment>
        <translation>ステージをフラッシュさせます。</translation>
    </message>
    <message>
        <source>Flash {color} for {frames} frame(s)</source>
        <extracomment>Flash: sentence</extracomment>
        <translation>{color} で {frames} フレームのフラッシュ</translation>
    </message>
    <message>
        <source>Colour</source>
        <extracomment>Flash: field</extracomment>
        <translation>色</translation>
    </message>
    <message>
        <source>What the whole stage is tinted with. A see-through colour is gentler.</source>
        <extracomment>Flash › Colour: help</extracomment>
        <translation>ステージ全体にかける色です。半透明にすると穏やかになります。</translation>
    </message>
    <message>
        <source>How long it fades.</source>
        <extracomment>Flash › Time: help</extracomment>
        <translation>消えるまでの時間です。</translation>
    </message>
    <message>
        <source>Shake</source>
        <extracomment>Shake: label</extracomment>
        <translation>シェイク</translation>
    </message>
    <message>
        <source>Shakes the stage.</source>
        <extracomment>Shake: help</extracomment>
        <translation>ステージを揺らします。</translation>
    </message>
    <message>
        <source>Shake the stage for {frames} frame(s)</source>
        <extracomment>Shake: sentence</extracomment>
        <translation>ステージを {frames} フレーム揺らす</translation>
    </message>
    <message>
        <source>How long it shakes.</source>
        <extracomment>Shake › Time: help</extracomment>
        <translation>揺れる時間です。</translation>
    </message>
    <message>
        <source>Strength</source>
        <extracomment>Shake: field</extracomment>
        <translation>強さ</translation>
    </message>
    <message>
        <source>How far the stage jolts, in pixels.</source>
        <extracomment>Shake › Strength: help</extracomment>
        <translation>ステージが揺れる幅（ピクセル）です。</translation>
    </message>
    <message>
        <source>Picture</source>
        <extracomment>Picture: label</extracomment>
        <translation>ピクチャ</translation>
    </message>
    <message>
        <source>Shows an image over the battlers, or takes it away.</source>
        <extracomment>Picture: help</extracomment>
        <translation>バトラーの手前に画像を表示するか、消します。</translation>
    </message>
    <message>
        <source>Change the picture to {image}</source>
        <extracomment>Picture: sentence</extracomment>
        <translation>ピクチャを {image} に変更</translation>
    </message>
    <message>
        <source>Image</source>
        <extracomment>Picture: field</extracomment>
        <translation>画像</translation>
    </message>
    <message>
        <source>Blank clears the slot.</source>
        <extracomment>Picture › Image: help</extracomment>
        <translation>空欄ならスロットを空にします。</translation>
    </message>
    <message>
        <source>nothing</source>
        <extracomment>Picture › Image: when blank</extracomment>
        <translation>なし</translation>
    </message>
    <message>
        <source>Slot</source>
        <extracomment>Take off equipment: field</extracomment>
        <translation>スロット</translation>
    </message>
    <message>
        <source>A picture replaces the one in its slot. Higher slots are in front.</source>
        <extracomment>Picture › Slot: help</extracomment>
        <translation>同じスロットのピクチャは置き換わります。大きい番号ほど手前です。</translation>
    </message>
    <message>
        <source>Across</source>
        <extracomment>Picture: field</extracomment>
        <translation>横位置</translation>
    </message>
    <message>
        <source>Its centre, from the left.</source>
        <extracomment>Picture › Across: help</extracomment>
        <translation>中心の、左からの位置です。</translation>
    </message>
    <message>
        <source>Its centre, from the top.</source>
        <extracomment>Picture › Down: help</extracomment>
        <translation>中心の、上からの位置です。</translation>
    </message>
    <message>
        <source>Change background</source>
        <extracomment>Change background: label</extracomment>
        <translation>背景の変更</translation>
    </message>
    <message>
        <source>For the rest of the battle.</source>
        <extracomment>Change background: help</extracomment>
        <translation>戦闘が終わるまで続きます。</translation>
    </message>
    <message>
        <source>Change the background to {background}</source>
        <extracomment>Change background: sentence</extracomment>
        <translation>背景を {background} に変更</translation>
    </message>
    <message>
        <source>The scenery that replaces the troop&apos;s own.</source>
        <extracomment>Change background › Background: help</extracomment>
        <translation>敵グループの背景に代わる景色です。</translation>
    </message>
    <message>
        <source>Starting states</source>
        <extracomment>Hero: field</extracomment>
        <translation>初期ステート</translation>
    </message>
    <message>
        <source>It enters each battle with these.</source>
        <extracomment>Hero › Starting states: help</extracomment>
        <translation>毎回これらが付いた状態で戦闘に入ります。</translation>
    </message>
    <message>
        <source>state</source>
        <extracomment>Hero › Starting states: one entry</extracomment>
        <translation>ステート</translation>
    </message>
    <message>
        <source>Revivable</source>
        <extracomment>Hero: field</extracomment>
        <translation>蘇生可能</translation>
    </message>
    <message>
        <source>Off, nothing raises it once it has fallen.</source>
        <extracomment>Hero › Revivable: help</extracomment>
        <translation>オフなら、戦闘不能になると復活できません。</translation>
    </message>
    <message>
        <source>Commands</source>
        <extracomment>Hero: group</extracomment>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Root menu</source>
        <extracomment>Hero: field</extracomment>
        <translation>最初のメニュー</translation>
    </message>
    <message>
        <source>What opens on its turn.</source>
        <extracomment>Hero › Root menu: help</extracomment>
        <translation>自分のターンに開くメニューです。</translation>
    </message>
    <message>
        <source>As in its class or the rules</source>
        <extracomment>Hero › Root menu: when blank</extracomment>
        <translation>職業かルールどおり</translation>
    </message>
    <message>
        <source>Gives it stats and skills by level.</source>
        <extracomment>Hero › Class: help</extracomment>
        <translation>レベルに応じて能力値とスキルを与えます。</translation>
    </message>
    <message>
        <source>None</source>
        <extracomment>Hero › Class: when blank</extracomment>
        <translation>なし</translation>
    </message>
    <message>
        <source>Learnt skills</source>
        <extracomment>Hero: field</extracomment>
        <translation>習得スキル</translation>
    </message>
    <message>
        <source>Beside those that its class teaches.</source>
        <extracomment>Hero › Learnt skills: help</extracomment>
        <translation>職業で習得するもの以外のスキルです。</translation>
    </message>
    <message>
        <source>skill</source>
        <extracomment>Hero › Learnt skills: one entry</extracomment>
        <translation>スキル</translation>
    </message>
    <message>
        <source>What it wears, unless a party says otherwise.</source>
        <extracomment>Hero › Equipment: help</extracomment>
        <translation>パーティで別の指定がない場合の装備です。</translation>
    </message>
    <message>
        <source>equipment</source>
        <extracomment>Hero › Equipment: one entry</extracomment>
        <translation>装備</translation>
    </message>
    <message>
        <source>Notes</source>
        <extracomment>Hero: group</extracomment>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Tags</source>
        <extracomment>Hero: field</extracomment>
        <translation>タグ</translation>
    </message>
    <message>
        <source>Words to group it by. Menus, seals and shared events can select by tag; an export keeps just the tags that they name.</source>
        <extracomment>Hero › Tags: help</extracomment>
        <translation>分類に使う語です。メニュー、封印、コモンイベントはタグで選べます。書き出しには、それらが使うタグだけが残ります。</translation>
    </message>
    <message>
        <source>tag</source>
        <extracomment>Hero › Tags: one entry</extracomment>
        <translation>タグ</translation>
    </message>
    <message>
        <source>Note</source>
        <extracomment>Hero: field</extracomment>
        <translation>メモ</translation>
    </message>
    <message>
        <source>For you and your team; players never see it.</source>
        <extracomment>Hero › Note: help</extracomment>
        <translation>あなたとチーム用です。プレイヤーには見えません。</translation>
    </message>
    <message>
        <source>Base</source>
        <extracomment>Hero: field</extracomment>
        <translation>派生元</translation>
    </message>
    <message>
        <source>The record of the same kind that this one is a variant of.</source>
        <extracomment>Hero › Base: help</extracomment>
        <translation>このデータの派生元となる、同じ種類のデータです。</translation>
    </message>
    <message>
        <source>Overrides</source>
        <extracomment>Hero: field</extracomment>
        <translation>上書き</translation>
    </message>
    <message>
        <source>The fields in which a variant differs from its base.</source>
        <extracomment>Hero › Overrides: help</extracomment>
        <translation>派生データが派生元と異なる項目です。</translation>
    </message>
    <message>
        <source>Number</source>
        <extracomment>Hero: field</extracomment>
        <translation>番号</translation>
    </message>
    <message>
        <source>Its number in the tool that it came from.</source>
        <extracomment>Hero › Number: help</extracomment>
        <translation>元のツールでの番号です。</translation>
    </message>
    <message>
        <source>Growth</source>
        <extracomment>Class: group</extracomment>
        <translation>成長</translation>
    </message>
    <message>
        <source>Top level</source>
        <extracomment>Hero: field</extracomment>
        <translation>最大レベル</translation>
    </message>
    <message>
        <source>Heroes grow no further.</source>
        <extracomment>Class › Top level: help</extracomment>
        <translation>アクターはこれ以上成長しません。</translation>
    </message>
    <message>
        <source>Stats by level</source>
        <extracomment>Class: field</extracomment>
        <translation>レベルごとの能力値</translation>
    </message>
    <message>
        <source>Added to the hero&apos;s own stats.</source>
        <extracomment>Class › Stats by level: help</extracomment>
        <translation>アクター固有の能力値に加算されます。</translation>
    </message>
    <message>
        <source>Curve</source>
        <extracomment>Curve: label</extracomment>
        <translation>曲線</translation>
    </message>
    <message>
        <source>Runs from one value at level 1 to another at the top level.</source>
        <extracomment>Curve: help</extracomment>
        <translation>レベル1の値から最大レベルの値まで変化します。</translation>
    </message>
    <message>
        <source>From {first} to {last} with a bend of {bend}</source>
        <extracomment>Curve: sentence</extracomment>
        <translation>{first} から {last} まで、曲がり具合 {bend}</translation>
    </message>
    <message>
        <source>First</source>
        <extracomment>Curve: field</extracomment>
        <translation>初期値</translation>
    </message>
    <message>
        <source>The value that a hero has at level 1.</source>
        <extracomment>Curve › First: help</extracomment>
        <translation>レベル1のときの値です。</translation>
    </message>
    <message>
        <source>Last</source>
        <extracomment>Curve: field</extracomment>
        <translation>最終値</translation>
    </message>
    <message>
        <source>The value that a hero has at the class&apos;s top level.</source>
        <extracomment>Curve › Last: help</extracomment>
        <translation>職業の最大レベルのときの値です。</translation>
    </message>
    <message>
        <source>Bend</source>
        <extracomment>Curve: field</extracomment>
        <translation>曲がり具合</translation>
    </message>
    <message>
        <source>0 is a straight line; 1 grows late, and −1 early.</source>
        <extracomment>Curve › Bend: help</extracomment>
        <translation>0 は直線、1 は晩成、−1 は早熟です。</translation>
    </message>
    <message>
        <source>Table</source>
        <extracomment>Table: label</extracomment>
        <translation>表</translation>
    </message>
    <message>
        <source>A value for each level.</source>
        <extracomment>Table: help</extracomment>
        <translation>レベルごとの値です。</translation>
    </message>
    <message>
        <source>By level</source>
        <extracomment>Table: sentence</extracomment>
        <translation>レベルごと</translation>
    </message>
    <message>
        <source>Values</source>
        <extracomment>Table: field</extracomment>
        <translation>値</translation>
    </message>
    <message>
        <source>From level 1. The last holds from there on.</source>
        <extracomment>Table › Values: help</extracomment>
        <translation>レベル1からの値です。以降は最後の値が続きます。</translation>
    </message>
    <message>
        <source>level</source>
        <extracomment>Table › Values: one entry</extracomment>
        <translation>レベル</translation>
    </message>
    <message>
        <source>A formula of the level.</source>
        <extracomment>Formula: help</extracomment>
        <translation>レベルの計算式です。</translation>
    </message>
    <message>
        <source>Such as 10 + level * 2.</source>
        <extracomment>Formula › Formula: help</extracomment>
        <translation>例: 10 + level * 2</translation>
    </message>
    <message>
        <source>Experience</source>
        <extracomment>Class: field</extracomment>
        <translation>経験値</translation>
    </message>
    <message>
        <source>The total needed to be at each level. Heroes grow no further once it stops rising.</source>
        <extracomment>Class › Experience: help</extracomment>
        <translation>各レベルに必要な累計です。増えなくなると、それ以上成長しません。</translation>
    </message>
    <message>
        <source>Skills by level</source>
        <extracomment>Class: field</extracomment>
        <translation>レベルごとのスキル</translation>
    </message>
    <message>
        <source>Skill lists that show learnt skills list these.</source>
        <extracomment>Class › Skills by level: help</extracomment>
        <translation>習得スキルを表示するスキルリストに並びます。</translation>
    </message>
    <message>
        <source>Learning</source>
        <extracomment>Learning: label</extracomment>
        <translation>習得</translation>
    </message>
    <message>
        <source>At level {level} learns {skill}</source>
        <extracomment>Learning: sentence</extracomment>
        <translation>レベル {level} で {skill} を習得</translation>
    </message>
    <message>
        <source>The level that teaches it.</source>
        <extracomment>Learning › Level: help</extracomment>
        <translation>習得するレベルです。</translation>
    </message>
    <message>
        <source>What heroes of this class know from that level on.</source>
        <extracomment>Learning › Skill: help</extracomment>
        <translation>この職業のアクターがそのレベルから使えるスキルです。</translation>
    </message>
    <message>
        <source>For heroes who name none.</source>
        <extracomment>Class › Root menu: help</extracomment>
        <translation>自分で指定していないアクターに使います。</translation>
    </message>
    <message>
        <source>Every hero of the class has these.</source>
        <extracomment>Class › Traits: help</extracomment>
        <translation>この職業のアクター全員が持ちます。</translation>
    </message>
    <message>
        <source>In the order of the line.</source>
        <extracomment>Party › Heroes: help</extracomment>
        <translation>隊列の順です。</translation>
    </message>
    <message>
        <source>hero</source>
        <extracomment>Party › Heroes: one entry</extracomment>
        <translation>アクター</translation>
    </message>
    <message>
        <source>Member</source>
        <extracomment>Member: label</extracomment>
        <translation>メンバー</translation>
    </message>
    <message>
        <source>{hero}</source>
        <extracomment>Member: sentence</extracomment>
        <translation>{hero}</translation>
    </message>
    <message>
        <source>Who fills this place in the party.</source>
        <extracomment>Member › Hero: help</extracomment>
        <translation>パーティのこの位置に入る者です。</translation>
    </message>
    <message>
        <source>0 keeps the hero&apos;s own.</source>
        <extracomment>Member › Level: help</extracomment>
        <translation>0 ならアクター自身の値です。</translation>
    </message>
    <message>
        <source>Waits behind the line until it is handed a turn.</source>
        <extracomment>Member › In reserve: help</extracomment>
        <translation>ターンを渡されるまで隊列の後ろで待機します。</translation>
    </message>
    <message>
        <source>Each replaces what the hero wears in that slot.</source>
        <extracomment>Member › Equipment: help</extracomment>
        <translation>それぞれ、そのスロットのアクターの装備を置き換えます。</translation>
    </message>
    <message>
        <source>Inventory</source>
        <extracomment>Party: field</extracomment>
        <translation>所持品</translation>
    </message>
    <message>
        <source>What it carries.</source>
        <extracomment>Party › Inventory: help</extracomment>
        <translation>持っているものです。</translation>
    </message>
    <message>
        <source>item</source>
        <extracomment>Party › Inventory: one entry</extracomment>
        <translation>アイテム</translation>
    </message>
    <message>
        <source>Stock</source>
        <extracomment>Stock: label</extracomment>
        <translation>所持数</translation>
    </message>
    <message>
        <source>{count} × {item}</source>
        <extracomment>Stock: sentence</extracomment>
        <translation>{item} × {count}</translation>
    </message>
    <message>
        <source>The number that the party sets out with.</source>
        <extracomment>Stock › Count: help</extracomment>
        <translation>出発時にパーティが持っている数です。</translation>
    </message>
    <message>
        <source>Something that the party carries into battle.</source>
        <extracomment>Stock › Item: help</extracomment>
        <translation>パーティが戦闘に持ち込むものです。</translation>
    </message>
    <message>
        <source>Money</source>
        <extracomment>Party: field</extracomment>
        <translation>お金</translation>
    </message>
    <message>
        <source>What it has to spend.</source>
        <extracomment>Party › Money: help</extracomment>
        <translation>使える所持金です。</translation>
    </message>
    <message>
        <source>Before its traits.</source>
        <extracomment>Enemy › Stats: help</extracomment>
        <translation>特徴を適用する前の値です。</translation>
    </message>
    <message>
        <source>AI</source>
        <extracomment>Enemy: group</extracomment>
        <translation>AI</translation>
    </message>
    <message>
        <source>AI rules</source>
        <extracomment>Enemy: field</extracomment>
        <translation>AI ルール</translation>
    </message>
    <message>
        <source>With no rules it uses its plain attack; with none usable it passes.</source>
        <extracomment>Enemy › AI rules: help</extracomment>
        <translation>ルールがなければ通常攻撃し、使えるものがなければ何もしません。</translation>
    </message>
    <message>
        <source>rule</source>
        <extracomment>Enemy › AI rules: one entry</extracomment>
        <translation>ルール</translation>
    </message>
    <message>
        <source>AI rule</source>
        <extracomment>AI rule: label</extracomment>
        <translation>AI ルール</translation>
    </message>
    <message>
        <source>Use {skill} on {aim} [when {condition}]</source>
        <extracomment>AI rule: sentence</extracomment>
        <translation>{aim} に {skill} を使う [条件: {condition}]</translation>
    </message>
    <message>
        <source>The action taken when this rule is drawn. Blank means the plain attack.</source>
        <extracomment>AI rule › Skill: help</extracomment>
        <translation>このルールが選ばれたときの行動です。空欄なら通常攻撃です。</translation>
    </message>
    <message>
        <source>A random aim goes by the rules&apos; target weight. The weakest has the least share of its life.</source>
        <extracomment>AI rule › Aim: help</extracomment>
        <translation>ランダムな狙いはルールの狙われ率に従います。最も弱った者とは、ライフの割合が最小の者です。</translation>
    </message>
    <message>
        <source>a random target</source>
        <extracomment>AI rule › Aim: choice</extracomment>
        <translation>ランダムな対象</translation>
    </message>
    <message>
        <source>the first target</source>
        <extracomment>AI rule › Aim: choice</extracomment>
        <translation>先頭の対象</translation>
    </message>
    <message>
        <source>the weakest target</source>
        <extracomment>AI rule › Aim: choice</extracomment>
        <translation>最も弱った対象</translation>
    </message>
    <message>
        <source>the best target</source>
        <extracomment>AI rule › Aim: choice</extracomment>
        <translation>最適な対象</translation>
    </message>
    <message>
        <source>The rule counts only while this holds.</source>
        <extracomment>AI rule › When: help</extracomment>
        <translation>これが成立する間だけ、ルールが有効です。</translation>
    </message>
    <message>
        <source>Priority</source>
        <extracomment>AI rule: field</extracomment>
        <translation>優先度</translation>
    </message>
    <message>
        <source>Only the highest of the usable rules are drawn from.</source>
        <extracomment>AI rule › Priority: help</extracomment>
        <translation>使えるルールのうち、最も高いものだけから抽選します。</translation>
    </message>
    <message>
        <source>Weight</source>
        <extracomment>AI rule: field</extracomment>
        <translation>重み</translation>
    </message>
    <message>
        <source>Its odds among rules of the same priority: 2 is drawn twice as often as 1.</source>
        <extracomment>AI rule › Weight: help</extracomment>
        <translation>同じ優先度の中での選ばれやすさです。2 は 1 の2倍選ばれます。</translation>
    </message>
    <message>
        <source>The candidate, b, with the highest score is the best.</source>
        <extracomment>AI rule › Score: help</extracomment>
        <translation>スコアが最も高い候補 b が最適な対象です。</translation>
    </message>
    <message>
        <source>Only on</source>
        <extracomment>AI rule: field</extracomment>
        <translation>対象の条件</translation>
    </message>
    <message>
        <source>A formula about each candidate, b. With none left, the rule is passed over.</source>
        <extracomment>AI rule › Only on: help</extracomment>
        <translation>各候補 b についての計算式です。誰も残らなければ、ルールは飛ばされます。</translation>
    </message>
    <message>
        <source>Used in place of the skill.</source>
        <extracomment>AI rule › Item: help</extracomment>
        <translation>スキルの代わりに使います。</translation>
    </message>
    <message>
        <source>Rotation</source>
        <extracomment>Enemy: field</extracomment>
        <translation>ローテーション</translation>
    </message>
    <message>
        <source>Used in order, and then again. AI rules with a priority above 0 interrupt it.</source>
        <extracomment>Enemy › Rotation: help</extracomment>
        <translation>順番に使い、また先頭に戻ります。優先度が 0 より高い AI ルールは割り込みます。</translation>
    </message>
    <message>
        <source>entry</source>
        <extracomment>Enemy › Rotation: one entry</extracomment>
        <translation>項目</translation>
    </message>
    <message>
        <source>Rotation entry</source>
        <extracomment>Rotation entry: label</extracomment>
        <translation>ローテーションの項目</translation>
    </message>
    <message>
        <source>The action taken in its turn. Blank means the plain attack.</source>
        <extracomment>Rotation entry › Skill: help</extracomment>
        <translation>順番が来たときの行動です。空欄なら通常攻撃です。</translation>
    </message>
    <message>
        <source>Unless this holds, the entry is passed over.</source>
        <extracomment>Rotation entry › When: help</extracomment>
        <translation>これが成立しなければ、この項目は飛ばされます。</translation>
    </message>
    <message>
        <source>A formula about each candidate, b. With none left, the entry is passed over.</source>
        <extracomment>Rotation entry › Only on: help</extracomment>
        <translation>各候補 b についての計算式です。誰も残らなければ、この項目は飛ばされます。</translation>
    </message>
    <message>
        <source>Keeps its distance</source>
        <extracomment>Enemy: field</extracomment>
        <translation>保つ距離</translation>
    </message>
    <message>
        <source>On a field, how far from its foes it likes to end a turn; 0 closes in.</source>
        <extracomment>Enemy › Keeps its distance: help</extracomment>
        <translation>フィールドで、ターン終了時に相手から離れていたい距離です。0 なら接近します。</translation>
    </message>
    <message>
        <source>Phases</source>
        <extracomment>Enemy: group</extracomment>
        <translation>フェーズ</translation>
    </message>
    <message>
        <source>Each starts once, as its life falls.</source>
        <extracomment>Enemy › Phases: help</extracomment>
        <translation>ライフが減るにつれ、それぞれ1回ずつ始まります。</translation>
    </message>
    <message>
        <source>phase</source>
        <extracomment>Enemy › Phases: one entry</extracomment>
        <translation>フェーズ</translation>
    </message>
    <message>
        <source>Phase</source>
        <extracomment>Phase: label</extracomment>
        <translation>フェーズ</translation>
    </message>
    <message>
        <source>The editor&apos;s log shows it when the phase starts. Players never see it.</source>
        <extracomment>Phase › Name: help</extracomment>
        <translation>フェーズの開始時にエディターのログに出ます。プレイヤーには見えません。</translation>
    </message>
    <message>
        <source>Starts at</source>
        <extracomment>Phase: field</extracomment>
        <translation>開始値</translation>
    </message>
    <message>
        <source>When life is at or below this share.</source>
        <extracomment>Phase › Starts at: help</extracomment>
        <translation>ライフがこの割合以下になったときです。</translation>
    </message>
    <message>
        <source>Holds overkill</source>
        <extracomment>Phase: field</extracomment>
        <translation>超過ダメージを止める</translation>
    </message>
    <message>
        <source>Life stops at the threshold, so that no hit skips the phase.</source>
        <extracomment>Phase › Holds overkill: help</extracomment>
        <translation>ライフがしきい値で止まり、フェーズが飛ばされません。</translation>
    </message>
    <message>
        <source>These run once, as the phase starts.</source>
        <extracomment>Phase › Steps: help</extracomment>
        <translation>フェーズの開始時に1回実行します。</translation>
    </message>
    <message>
        <source>Replace the rules so far, unless there are none.</source>
        <extracomment>Phase › AI rules: help</extracomment>
        <translation>1つでもあれば、それまでのルールを置き換えます。</translation>
    </message>
    <message>
        <source>Replaces the rotation so far, unless it is empty.</source>
        <extracomment>Phase › Rotation: help</extracomment>
        <translation>空でなければ、それまでのローテーションを置き換えます。</translation>
    </message>
    <message>
        <source>Held until the next phase.</source>
        <extracomment>Phase › Traits: help</extracomment>
        <translation>次のフェーズまで有効です。</translation>
    </message>
    <message>
        <source>Its new look.</source>
        <extracomment>Phase › Sprite: help</extracomment>
        <translation>新しい見た目です。</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <extracomment>Phase › Sprite: when blank</extracomment>
        <translation>変更なし</translation>
    </message>
    <message>
        <source>Spoils</source>
        <extracomment>Enemy: group</extracomment>
        <translation>報酬</translation>
    </message>
    <message>
        <source>For each hero who is standing at the victory.</source>
        <extracomment>Enemy › Experience: help</extracomment>
        <translation>勝利時に生存しているアクターそれぞれが得ます。</translation>
    </message>
    <message>
        <source>What the party gains at the victory for each of these that fell.</source>
        <extracomment>Enemy › Money: help</extracomment>
        <translation>勝利時に、倒した1体ごとにパーティが得る額です。</translation>
    </message>
    <message>
        <source>Drops</source>
        <extracomment>Enemy: field</extracomment>
        <translation>ドロップ</translation>
    </message>
    <message>
        <source>Items and equipment that the party may win, each by its own chance.</source>
        <extracomment>Enemy › Drops: help</extracomment>
        <translation>パーティがそれぞれの確率で得るアイテムと装備です。</translation>
    </message>
    <message>
        <source>drop</source>
        <extracomment>Enemy › Drops: one entry</extracomment>
        <translation>ドロップ</translation>
    </message>
    <message>
        <source>Drop</source>
        <extracomment>Drop: label</extracomment>
        <translation>ドロップ</translation>
    </message>
    <message>
        <source>Drops {item} {chance} percent of the time</source>
        <extracomment>Drop: sentence</extracomment>
        <translation>{chance} % の確率で {item} を落とす</translation>
    </message>
    <message>
        <source>Added to the inventory.</source>
        <extracomment>Drop › Item: help</extracomment>
        <translation>所持品に加わります。</translation>
    </message>
    <message>
        <source>no item</source>
        <extracomment>Drop › Item: when blank</extracomment>
        <translation>アイテムなし</translation>
    </message>
    <message>
        <source>Rolled for each fallen enemy.</source>
        <extracomment>Drop › Chance: help</extracomment>
        <translation>倒した敵キャラごとに判定します。</translation>
    </message>
    <message>
        <source>Dropped on the same roll.</source>
        <extracomment>Drop › Equipment: help</extracomment>
        <translation>同じ判定で落とします。</translation>
    </message>
    <message>
        <source>Recruit</source>
        <extracomment>Enemy: field</extracomment>
        <translation>仲間になる</translation>
    </message>
    <message>
        <source>A hero who joins the party&apos;s reserve.</source>
        <extracomment>Enemy › Recruit: help</extracomment>
        <translation>パーティの控えに加わるアクターです。</translation>
    </message>
    <message>
        <source>Recruit chance</source>
        <extracomment>Enemy: field</extracomment>
        <translation>仲間になる確率</translation>
    </message>
    <message>
        <source>Use</source>
        <extracomment>Skill: group</extracomment>
        <translation>使用</translation>
    </message>
    <message>
        <source>Description</source>
        <extracomment>Skill: field</extracomment>
        <translation>説明</translation>
    </message>
    <message>
        <source>Shown while it is highlighted in a menu.</source>
        <extracomment>Skill › Description: help</extracomment>
        <translation>メニューで選択中に表示されます。</translation>
    </message>
    <message>
        <source>Description has codes</source>
        <extracomment>Skill: field</extracomment>
        <translation>説明で制御文字を使う</translation>
    </message>
    <message>
        <source>Braces in the description hold colours, icons and formulas, in which a is the hero.</source>
        <extracomment>Skill › Description has codes: help</extracomment>
        <translation>説明の波かっこに色、アイコン、計算式を書けます。a はアクターです。</translation>
    </message>
    <message>
        <source>Icon</source>
        <extracomment>Skill: field</extracomment>
        <translation>アイコン</translation>
    </message>
    <message>
        <source>A small image, or a sheet of them, shown beside its name.</source>
        <extracomment>Skill › Icon: help</extracomment>
        <translation>名前の横に表示する小さな画像、またはそのシートです。</translation>
    </message>
    <message>
        <source>Icon&apos;s cell</source>
        <extracomment>Skill: field</extracomment>
        <translation>アイコンのセル</translation>
    </message>
    <message>
        <source>In a sheet: from 1, left to right and then down.</source>
        <extracomment>Skill › Icon&apos;s cell: help</extracomment>
        <translation>シート内の番号です。1 から始まり、左から右、次に下へ数えます。</translation>
    </message>
    <message>
        <source>Targets</source>
        <extracomment>Skill: field</extracomment>
        <translation>対象</translation>
    </message>
    <message>
        <source>Whom it is used on.</source>
        <extracomment>Skill › Targets: help</extracomment>
        <translation>誰に使うかです。</translation>
    </message>
    <message>
        <source>Costs</source>
        <extracomment>Skill: field</extracomment>
        <translation>コスト</translation>
    </message>
    <message>
        <source>Paid once, when it goes off. A skill list may set others.</source>
        <extracomment>Skill › Costs: help</extracomment>
        <translation>発動時に1回払います。スキルリストで別のコストにもできます。</translation>
    </message>
    <message>
        <source>cost</source>
        <extracomment>Skill › Costs: one entry</extracomment>
        <translation>コスト</translation>
    </message>
    <message>
        <source>Cost</source>
        <extracomment>Cost: label</extracomment>
        <translation>コスト</translation>
    </message>
    <message>
        <source>Points from a pool. A cost in life must leave at least 1.</source>
        <extracomment>Pool: help</extracomment>
        <translation>リソースのポイントです。ライフのコストは 1 以上残る必要があります。</translation>
    </message>
    <message>
        <source>{amount} {pool} from {payer}</source>
        <extracomment>Pool: sentence</extracomment>
        <translation>{payer} の {pool} を {amount}</translation>
    </message>
    <message>
        <source>The user is a, and the payer b.</source>
        <extracomment>Pool › Amount: help</extracomment>
        <translation>使用者は a、支払う者は b です。</translation>
    </message>
    <message>
        <source>The gauge that the points are taken from, such as SP.</source>
        <extracomment>Pool › Pool: help</extracomment>
        <translation>SP など、ポイントを払うゲージです。</translation>
    </message>
    <message>
        <source>Paid by</source>
        <extracomment>Pool: field</extracomment>
        <translation>支払う者</translation>
    </message>
    <message>
        <source>Each pays the whole amount. With nobody there, it cannot be paid.</source>
        <extracomment>Pool › Paid by: help</extracomment>
        <translation>それぞれが全額を払います。誰もいなければ払えません。</translation>
    </message>
    <message>
        <source>Items from the party&apos;s inventory. Enemies pay none.</source>
        <extracomment>Items: help</extracomment>
        <translation>パーティの所持品のアイテムです。敵キャラは払いません。</translation>
    </message>
    <message>
        <source>{amount} × {item}</source>
        <extracomment>Items: sentence</extracomment>
        <translation>{item} × {amount}</translation>
    </message>
    <message>
        <source>The number that each use takes from the inventory.</source>
        <extracomment>Items › Count: help</extracomment>
        <translation>1回の使用で所持品から減る数です。</translation>
    </message>
    <message>
        <source>What is used up, such as an arrow.</source>
        <extracomment>Items › Item: help</extracomment>
        <translation>矢など、消費するものです。</translation>
    </message>
    <message>
        <source>The party&apos;s money. Enemies pay none.</source>
        <extracomment>Money: help</extracomment>
        <translation>パーティの所持金です。敵キャラは払いません。</translation>
    </message>
    <message>
        <source>{amount} money</source>
        <extracomment>Money: sentence</extracomment>
        <translation>お金 {amount}</translation>
    </message>
    <message>
        <source>The price that the party pays for each use.</source>
        <extracomment>Money › Amount: help</extracomment>
        <translation>1回の使用でパーティが払う金額です。</translation>
    </message>
    <message>
        <source>What it does, in order.</source>
        <extracomment>Skill › Steps: help</extracomment>
        <translation>行うことを順に並べます。</translation>
    </message>
    <message>
        <source>Hit</source>
        <extracomment>Skill: group</extracomment>
        <translation>命中</translation>
    </message>
    <message>
        <source>Hit kind</source>
        <extracomment>Skill: field</extracomment>
        <translation>命中タイプ</translation>
    </message>
    <message>
        <source>A certain hit is never missed, countered, reflected or covered. A direct one can only be missed.</source>
        <extracomment>Skill › Hit kind: help</extracomment>
        <translation>必中はミス、反撃、反射、身代わりのいずれも起きません。直接はミスだけ起きます。</translation>
    </message>
    <message>
        <source>Physical</source>
        <extracomment>Skill › Hit kind: choice</extracomment>
        <translation>物理</translation>
    </message>
    <message>
        <source>Magical</source>
        <extracomment>Skill › Hit kind: choice</extracomment>
        <translation>魔法</translation>
    </message>
    <message>
        <source>Certain</source>
        <extracomment>Skill › Hit kind: choice</extracomment>
        <translation>必中</translation>
    </message>
    <message>
        <source>Direct</source>
        <extracomment>Skill › Hit kind: choice</extracomment>
        <translation>直接</translation>
    </message>
    <message>
        <source>The kind of damage that it deals, which weaknesses and resistances go by.</source>
        <extracomment>Skill › Element: help</extracomment>
        <translation>与えるダメージの種類です。弱点と耐性はこれで決まります。</translation>
    </message>
    <message>
        <source>Uses attack traits</source>
        <extracomment>Skill: field</extracomment>
        <translation>攻撃の特徴を使う</translation>
    </message>
    <message>
        <source>Takes the user&apos;s attack element and attack states.</source>
        <extracomment>Skill › Uses attack traits: help</extracomment>
        <translation>使用者の攻撃時属性と攻撃時ステートを使います。</translation>
    </message>
    <message>
        <source>Adds attack states</source>
        <extracomment>Skill: field</extracomment>
        <translation>攻撃時ステートを付加</translation>
    </message>
    <message>
        <source>Off, it takes only the attack element.</source>
        <extracomment>Skill › Adds attack states: help</extracomment>
        <translation>オフなら攻撃時属性だけを使います。</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <extracomment>Skill: field</extracomment>
        <translation>成功率</translation>
    </message>
    <message>
        <source>How often it lands, before the rules add aim and evasion.</source>
        <extracomment>Skill › Accuracy: help</extracomment>
        <translation>ルールの命中と回避を加える前の、当たる確率です。</translation>
    </message>
    <message>
        <source>Variance</source>
        <extracomment>Skill: field</extracomment>
        <translation>分散度</translation>
    </message>
    <message>
        <source>How far its amount may stray either way, by the rules&apos; damage stages.</source>
        <extracomment>Skill › Variance: help</extracomment>
        <translation>ルールのダメージ計算で、量が上下にぶれる幅です。</translation>
    </message>
    <message>
        <source>Can be critical</source>
        <extracomment>Skill: field</extracomment>
        <translation>会心あり</translation>
    </message>
    <message>
        <source>Rolls the rules&apos; critical chance.</source>
        <extracomment>Skill › Can be critical: help</extracomment>
        <translation>ルールの会心率で判定します。</translation>
    </message>
    <message>
        <source>Timing</source>
        <extracomment>Skill: group</extracomment>
        <translation>タイミング</translation>
    </message>
    <message>
        <source>Charge</source>
        <extracomment>Skill: field</extracomment>
        <translation>チャージ</translation>
    </message>
    <message>
        <source>The wait before it goes off.</source>
        <extracomment>Skill › Charge: help</extracomment>
        <translation>発動までの待ち時間です。</translation>
    </message>
    <message>
        <source>Cooldown</source>
        <extracomment>Skill: field</extracomment>
        <translation>クールダウン</translation>
    </message>
    <message>
        <source>The user&apos;s own turns before it can be used again.</source>
        <extracomment>Skill › Cooldown: help</extracomment>
        <translation>再び使えるまでの、使用者の自ターン数です。</translation>
    </message>
    <message>
        <source>Turn cost</source>
        <extracomment>Skill: field</extracomment>
        <translation>消費ターン</translation>
    </message>
    <message>
        <source>0 keeps the turn; 2 also spends the next.</source>
        <extracomment>Skill › Turn cost: help</extracomment>
        <translation>0 ならターンを消費せず、2 なら次のターンも消費します。</translation>
    </message>
    <message>
        <source>Added to the user&apos;s speed when commands are chosen before the round.</source>
        <extracomment>Skill › Priority: help</extracomment>
        <translation>ラウンドの前にコマンドを選ぶ場合、使用者の速度に加算されます。</translation>
    </message>
    <message>
        <source>Usable when</source>
        <extracomment>Skill: field</extracomment>
        <translation>使用条件</translation>
    </message>
    <message>
        <source>Tested when it is chosen, and again when it goes off.</source>
        <extracomment>Skill › Usable when: help</extracomment>
        <translation>選んだときと、発動するときに判定します。</translation>
    </message>
    <message>
        <source>Reason</source>
        <extracomment>Skill: field</extracomment>
        <translation>理由</translation>
    </message>
    <message>
        <source>Shown while that does not hold.</source>
        <extracomment>Skill › Reason: help</extracomment>
        <translation>条件が成立しない間、表示されます。</translation>
    </message>
    <message>
        <source>Between fights</source>
        <extracomment>Skill: field</extracomment>
        <translation>戦闘の合間</translation>
    </message>
    <message>
        <source>Whether a route&apos;s party screen offers it. By default, it must heal, revive, cure, teach or strengthen an ally, have no cooldown, and use up something that lasts.</source>
        <extracomment>Skill › Between fights: help</extracomment>
        <translation>ルートのパーティ画面で使えるかどうかです。標準では、味方の回復・蘇生・治療・習得・強化のいずれかで、クールダウンがなく、戦闘後も残るものを消費する場合に使えます。</translation>
    </message>
    <message>
        <source>If it restores, at a cost</source>
        <extracomment>Skill › Between fights: choice</extracomment>
        <translation>コストのある回復なら</translation>
    </message>
    <message>
        <source>Always</source>
        <extracomment>Attack element › Only when: when blank</extracomment>
        <translation>常時</translation>
    </message>
    <message>
        <source>Never</source>
        <extracomment>Skill › Between fights: choice</extracomment>
        <translation>使用不可</translation>
    </message>
    <message>
        <source>Reach</source>
        <extracomment>Skill: field</extracomment>
        <translation>射程</translation>
    </message>
    <message>
        <source>On a field, how far it reaches; 0 is the whole field.</source>
        <extracomment>Skill › Reach: help</extracomment>
        <translation>フィールドで届く距離です。0 なら全域です。</translation>
    </message>
    <message>
        <source>Area</source>
        <extracomment>Skill: field</extracomment>
        <translation>範囲</translation>
    </message>
    <message>
        <source>On a field, it also takes in targets this near to its aim.</source>
        <extracomment>Skill › Area: help</extracomment>
        <translation>フィールドで、狙った場所からこの距離以内の対象も巻き込みます。</translation>
    </message>
    <message>
        <source>Needs sight</source>
        <extracomment>Skill: field</extracomment>
        <translation>視線が必要</translation>
    </message>
    <message>
        <source>On a field, it reaches only cells and battlers that no blocked terrain hides from its user.</source>
        <extracomment>Skill › Needs sight: help</extracomment>
        <translation>フィールドで、通行不可の地形に遮られていないマスとバトラーにだけ届きます。</translation>
    </message>
    <message>
        <source>How it is acted out. This takes the place of its Pose steps.</source>
        <extracomment>Skill › Sequence: help</extracomment>
        <translation>演出です。「ポーズ」のステップの代わりになります。</translation>
    </message>
    <message>
        <source>Kind</source>
        <extracomment>Menu: field</extracomment>
        <translation>種類</translation>
    </message>
    <message>
        <source>A hero list differs by hero. A limit menu appears when its pool is full.</source>
        <extracomment>Menu › Kind: help</extracomment>
        <translation>アクター別リストはアクターごとに異なります。リミットはリソースが満タンのとき現れます。</translation>
    </message>
    <message>
        <source>List</source>
        <extracomment>Menu › Kind: choice</extracomment>
        <translation>リスト</translation>
    </message>
    <message>
        <source>Hero list</source>
        <extracomment>Menu › Kind: choice</extracomment>
        <translation>アクター別リスト</translation>
    </message>
    <message>
        <source>Skill list</source>
        <extracomment>Menu › Kind: choice</extracomment>
        <translation>スキルリスト</translation>
    </message>
    <message>
        <source>Limit</source>
        <extracomment>Menu › Kind: choice</extracomment>
        <translation>リミット</translation>
    </message>
    <message>
        <source>Entries</source>
        <extracomment>Menu: field</extracomment>
        <translation>項目</translation>
    </message>
    <message>
        <source>Skills, other menus and commands.</source>
        <extracomment>Menu › Entries: help</extracomment>
        <translation>スキル、ほかのメニュー、コマンドです。</translation>
    </message>
    <message>
        <source>Entry</source>
        <extracomment>Entry: label</extracomment>
        <translation>項目</translation>
    </message>
    <message>
        <source>A skill, at its own cost.</source>
        <extracomment>Skill: help</extracomment>
        <translation>スキルです。コストはスキル自身のものです。</translation>
    </message>
    <message>
        <source>Skill {skill}</source>
        <extracomment>Skill: sentence</extracomment>
        <translation>スキル {skill}</translation>
    </message>
    <message>
        <source>What the hero uses on choosing this line.</source>
        <extracomment>Skill › Skill: help</extracomment>
        <translation>この行を選ぶとアクターが使うスキルです。</translation>
    </message>
    <message>
        <source>Opens another menu.</source>
        <extracomment>Menu: help</extracomment>
        <translation>別のメニューを開きます。</translation>
    </message>
    <message>
        <source>Menu {menu}</source>
        <extracomment>Menu: sentence</extracomment>
        <translation>メニュー {menu}</translation>
    </message>
    <message>
        <source>What opens when the player chooses this line.</source>
        <extracomment>Menu › Menu: help</extracomment>
        <translation>この行を選ぶと開くメニューです。</translation>
    </message>
    <message>
        <source>The hero&apos;s plain attack.</source>
        <extracomment>Attack: help</extracomment>
        <translation>アクターの通常攻撃です。</translation>
    </message>
    <message>
        <source>Guard</source>
        <extracomment>Guard: label</extracomment>
        <translation>防御</translation>
    </message>
    <message>
        <source>The rules&apos; guard skill.</source>
        <extracomment>Guard: help</extracomment>
        <translation>ルールの防御スキルです。</translation>
    </message>
    <message>
        <source>Move</source>
        <extracomment>Move: label</extracomment>
        <translation>移動</translation>
    </message>
    <message>
        <source>Listed only on a field.</source>
        <extracomment>Move: help</extracomment>
        <translation>フィールドでのみ表示されます。</translation>
    </message>
    <message>
        <source>End turn</source>
        <extracomment>End turn: label</extracomment>
        <translation>ターン終了</translation>
    </message>
    <message>
        <source>The hero does nothing more this turn.</source>
        <extracomment>End turn: help</extracomment>
        <translation>アクターはこのターン、もう何もしません。</translation>
    </message>
    <message>
        <source>Escape</source>
        <extracomment>Escape: label</extracomment>
        <translation>逃走</translation>
    </message>
    <message>
        <source>The party tries to run.</source>
        <extracomment>Escape: help</extracomment>
        <translation>パーティが逃走を試みます。</translation>
    </message>
    <message>
        <source>Nothing</source>
        <extracomment>Nothing: label</extracomment>
        <translation>なし</translation>
    </message>
    <message>
        <source>The line is left out.</source>
        <extracomment>Nothing: help</extracomment>
        <translation>この行は表示されません。</translation>
    </message>
    <message>
        <source>Lines</source>
        <extracomment>Menu: field</extracomment>
        <translation>行</translation>
    </message>
    <message>
        <source>Each hero may fill a line in differently.</source>
        <extracomment>Menu › Lines: help</extracomment>
        <translation>行の内容はアクターごとに変えられます。</translation>
    </message>
    <message>
        <source>line</source>
        <extracomment>Menu › Lines: one entry</extracomment>
        <translation>行</translation>
    </message>
    <message>
        <source>Line</source>
        <extracomment>Line: label</extracomment>
        <translation>行</translation>
    </message>
    <message>
        <source>The line labelled {label} is {others}</source>
        <extracomment>Line: sentence</extracomment>
        <translation>ラベル {label} の行は {others}</translation>
    </message>
    <message>
        <source>What the line says.</source>
        <extracomment>Line › Label: help</extracomment>
        <translation>行に表示する文言です。</translation>
    </message>
    <message>
        <source>automatically</source>
        <extracomment>Line › Label: when blank</extracomment>
        <translation>自動</translation>
    </message>
    <message>
        <source>For heroes who have no entry of their own.</source>
        <extracomment>Line › Entry: help</extracomment>
        <translation>専用の項目がないアクターに使います。</translation>
    </message>
    <message>
        <source>For each hero</source>
        <extracomment>Line: field</extracomment>
        <translation>アクターごと</translation>
    </message>
    <message>
        <source>Heroes for whom the line is something else.</source>
        <extracomment>Line › For each hero: help</extracomment>
        <translation>この行が別の内容になるアクターです。</translation>
    </message>
    <message>
        <source>Hero&apos;s entry</source>
        <extracomment>Hero&apos;s entry: label</extracomment>
        <translation>アクターの項目</translation>
    </message>
    <message>
        <source>For {hero} it is {entry}</source>
        <extracomment>Hero&apos;s entry: sentence</extracomment>
        <translation>{hero} の場合は {entry}</translation>
    </message>
    <message>
        <source>The one who gets this entry in place of the usual one.</source>
        <extracomment>Hero&apos;s entry › Hero: help</extracomment>
        <translation>通常の項目の代わりにこの項目を使うアクターです。</translation>
    </message>
    <message>
        <source>What the line is for that hero.</source>
        <extracomment>Hero&apos;s entry › Entry: help</extracomment>
        <translation>そのアクターにとっての行の内容です。</translation>
    </message>
    <message>
        <source>The gauge that this menu&apos;s costs are taken from, such as SP.</source>
        <extracomment>Menu › Pool: help</extracomment>
        <translation>SP など、このメニューのコストを払うゲージです。</translation>
    </message>
    <message>
        <source>Each with its cost.</source>
        <extracomment>Menu › Skills: help</extracomment>
        <translation>それぞれにコストを設定します。</translation>
    </message>
    <message>
        <source>Listed skill</source>
        <extracomment>Listed skill: label</extracomment>
        <translation>リストのスキル</translation>
    </message>
    <message>
        <source>{skill} costs {cost}</source>
        <extracomment>Listed skill: sentence</extracomment>
        <translation>{skill} のコストは {cost}</translation>
    </message>
    <message>
        <source>From the menu&apos;s pool, in place of the skill&apos;s costs. Blank in a limit menu takes the whole pool.</source>
        <extracomment>Listed skill › Cost: help</extracomment>
        <translation>スキルのコストの代わりに、メニューのリソースから払います。リミットで空欄なら全量です。</translation>
    </message>
    <message>
        <source>as usual</source>
        <extracomment>Listed skill › Cost: when blank</extracomment>
        <translation>通常どおり</translation>
    </message>
    <message>
        <source>Other costs</source>
        <extracomment>Listed skill: field</extracomment>
        <translation>その他のコスト</translation>
    </message>
    <message>
        <source>These too replace the skill&apos;s own.</source>
        <extracomment>Listed skill › Other costs: help</extracomment>
        <translation>これらもスキル自身のコストを置き換えます。</translation>
    </message>
    <message>
        <source>Only if learnt</source>
        <extracomment>Listed skill: field</extracomment>
        <translation>習得時のみ</translation>
    </message>
    <message>
        <source>Left out for heroes who have not learnt it.</source>
        <extracomment>Listed skill › Only if learnt: help</extracomment>
        <translation>習得していないアクターには表示されません。</translation>
    </message>
    <message>
        <source>Lists learnt skills</source>
        <extracomment>Menu: field</extracomment>
        <translation>習得スキルを表示</translation>
    </message>
    <message>
        <source>Also lists what the hero has learnt with the tag below.</source>
        <extracomment>Menu › Lists learnt skills: help</extracomment>
        <translation>アクターが習得した、下のタグのスキルも並べます。</translation>
    </message>
    <message>
        <source>Only learnt skills or items with this tag are listed.</source>
        <extracomment>Menu › Tag: help</extracomment>
        <translation>このタグの習得スキルやアイテムだけを並べます。</translation>
    </message>
    <message>
        <source>Any</source>
        <extracomment>Menu › Tag: when blank</extracomment>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Used up</source>
        <extracomment>Item: field</extracomment>
        <translation>消耗</translation>
    </message>
    <message>
        <source>Each use takes one from the inventory.</source>
        <extracomment>Item › Used up: help</extracomment>
        <translation>使うたびに所持品から1つ減ります。</translation>
    </message>
    <message>
        <source>Usable in battle</source>
        <extracomment>Item: field</extracomment>
        <translation>戦闘で使用可能</translation>
    </message>
    <message>
        <source>Off for loot and ingredients, which menus do not list.</source>
        <extracomment>Item › Usable in battle: help</extracomment>
        <translation>戦利品や材料ではオフにします。メニューに並びません。</translation>
    </message>
    <message>
        <source>A hero wears one thing in each slot.</source>
        <extracomment>Equipment › Slot: help</extracomment>
        <translation>アクターは各スロットに1つ装備します。</translation>
    </message>
    <message>
        <source>Added to the wearer&apos;s.</source>
        <extracomment>Equipment › Stats: help</extracomment>
        <translation>装備者の値に加算されます。</translation>
    </message>
    <message>
        <source>The wearer has these.</source>
        <extracomment>Equipment › Traits: help</extracomment>
        <translation>装備者がこれらを持ちます。</translation>
    </message>
    <message>
        <source>Who may equip it</source>
        <extracomment>Equipment: group</extracomment>
        <translation>装備できる者</translation>
    </message>
    <message>
        <source>So may every hero of these.</source>
        <extracomment>Equipment › Classes: help</extracomment>
        <translation>これらの職業のアクターも装備できます。</translation>
    </message>
    <message>
        <source>class</source>
        <extracomment>Equipment › Classes: one entry</extracomment>
        <translation>職業</translation>
    </message>
    <message>
        <source>Effect</source>
        <extracomment>State: group</extracomment>
        <translation>効果</translation>
    </message>
    <message>
        <source>Counted in</source>
        <extracomment>State: field</extracomment>
        <translation>時間の単位</translation>
    </message>
    <message>
        <source>The clock that it runs out on. To end it as the holder&apos;s next turn begins, count the starts of own turns.</source>
        <extracomment>State › Counted in: help</extracomment>
        <translation>期限を数える基準です。保持者の次のターン開始時に終わらせるには「自ターン開始」で数えます。</translation>
    </message>
    <message>
        <source>Own turns</source>
        <extracomment>State › Counted in: choice</extracomment>
        <translation>自ターン</translation>
    </message>
    <message>
        <source>Starts of own turns</source>
        <extracomment>State › Counted in: choice</extracomment>
        <translation>自ターン開始</translation>
    </message>
    <message>
        <source>Battle turns</source>
        <extracomment>State › Counted in: choice</extracomment>
        <translation>戦闘ターン</translation>
    </message>
    <message>
        <source>Until removed</source>
        <extracomment>State › Counted in: choice</extracomment>
        <translation>解除されるまで</translation>
    </message>
    <message>
        <source>How many turns or frames it lasts. In a formula, a is the holder and b the one who gave it.</source>
        <extracomment>State › Duration: help</extracomment>
        <translation>続くターン数かフレーム数です。計算式では a が保持者、b が付加した者です。</translation>
    </message>
    <message>
        <source>Restriction</source>
        <extracomment>State: field</extracomment>
        <translation>行動制約</translation>
    </message>
    <message>
        <source>Takes the holder&apos;s turns out of its hands.</source>
        <extracomment>State › Restriction: help</extracomment>
        <translation>保持者が自分で行動を選べなくなります。</translation>
    </message>
    <message>
        <source>Attacks a foe</source>
        <extracomment>State › Restriction: choice</extracomment>
        <translation>敵を攻撃</translation>
    </message>
    <message>
        <source>Attacks anyone</source>
        <extracomment>State › Restriction: choice</extracomment>
        <translation>誰かを攻撃</translation>
    </message>
    <message>
        <source>Fights for the other side</source>
        <extracomment>State › Restriction: choice</extracomment>
        <translation>相手側として戦う</translation>
    </message>
    <message>
        <source>Cannot act</source>
        <extracomment>State › Restriction: choice</extracomment>
        <translation>行動できない</translation>
    </message>
    <message>
        <source>The holder has these while it lasts. Their formulas may read stacks.</source>
        <extracomment>State › Traits: help</extracomment>
        <translation>続いている間、保持者がこれらを持ちます。計算式で stacks を使えます。</translation>
    </message>
    <message>
        <source>Ticks when</source>
        <extracomment>State: field</extracomment>
        <translation>発動タイミング</translation>
    </message>
    <message>
        <source>When the steps below run.</source>
        <extracomment>State › Ticks when: help</extracomment>
        <translation>下のステップを実行するタイミングです。</translation>
    </message>
    <message>
        <source>A battle turn ends</source>
        <extracomment>State › Ticks when: choice</extracomment>
        <translation>戦闘ターン終了時</translation>
    </message>
    <message>
        <source>Its holder&apos;s turn starts</source>
        <extracomment>State › Ticks when: choice</extracomment>
        <translation>保持者のターン開始時</translation>
    </message>
    <message>
        <source>Its holder&apos;s turn ends</source>
        <extracomment>State › Ticks when: choice</extracomment>
        <translation>保持者のターン終了時</translation>
    </message>
    <message>
        <source>On each tick</source>
        <extracomment>State: field</extracomment>
        <translation>発動ごと</translation>
    </message>
    <message>
        <source>The holder is both the user and the target.</source>
        <extracomment>State › On each tick: help</extracomment>
        <translation>保持者が使用者であり対象です。</translation>
    </message>
    <message>
        <source>On expiry</source>
        <extracomment>State: field</extracomment>
        <translation>期限切れのとき</translation>
    </message>
    <message>
        <source>Only when its time runs out.</source>
        <extracomment>State › On expiry: help</extracomment>
        <translation>時間が尽きたときだけ実行します。</translation>
    </message>
    <message>
        <source>Lasting</source>
        <extracomment>State: group</extracomment>
        <translation>持続</translation>
    </message>
    <message>
        <source>Applied again, it</source>
        <extracomment>State: field</extracomment>
        <translation>再付加されたとき</translation>
    </message>
    <message>
        <source>Refreshing and stacking keep the longer of the two times. Starting again takes the new one, even if it is shorter.</source>
        <extracomment>State › Applied again, it: help</extracomment>
        <translation>更新とスタックでは長いほうの時間が残ります。やり直しでは、短くても新しい時間になります。</translation>
    </message>
    <message>
        <source>Refreshes</source>
        <extracomment>State › Applied again, it: choice</extracomment>
        <translation>更新</translation>
    </message>
    <message>
        <source>Is ignored</source>
        <extracomment>State › Applied again, it: choice</extracomment>
        <translation>無視</translation>
    </message>
    <message>
        <source>Starts again</source>
        <extracomment>State › Applied again, it: choice</extracomment>
        <translation>やり直し</translation>
    </message>
    <message>
        <source>Most stacks</source>
        <extracomment>State: field</extracomment>
        <translation>最大スタック</translation>
    </message>
    <message>
        <source>Further ones only refresh it.</source>
        <extracomment>State › Most stacks: help</extracomment>
        <translation>それ以上は時間を更新するだけです。</translation>
    </message>
    <message>
        <source>Ends on damage</source>
        <extracomment>State: field</extracomment>
        <translation>ダメージで解除</translation>
    </message>
    <message>
        <source>The chance, each time that the holder loses life to a hit.</source>
        <extracomment>State › Ends on damage: help</extracomment>
        <translation>保持者がヒットでライフを失うたびの確率です。</translation>
    </message>
    <message>
        <source>Ends on restriction</source>
        <extracomment>State: field</extracomment>
        <translation>行動制約で解除</translation>
    </message>
    <message>
        <source>Ends when another state restricts the holder.</source>
        <extracomment>State › Ends on restriction: help</extracomment>
        <translation>別のステートが保持者を制約すると解除されます。</translation>
    </message>
    <message>
        <source>Survives a fall</source>
        <extracomment>State: field</extracomment>
        <translation>戦闘不能でも残る</translation>
    </message>
    <message>
        <source>Other states end when the holder falls.</source>
        <extracomment>State › Survives a fall: help</extracomment>
        <translation>ほかのステートは、保持者が戦闘不能になると解除されます。</translation>
    </message>
    <message>
        <source>Lasts after the battle</source>
        <extracomment>State: field</extracomment>
        <translation>戦闘後も残る</translation>
    </message>
    <message>
        <source>The party takes it along, with its stacks and the time that it has left.</source>
        <extracomment>State › Lasts after the battle: help</extracomment>
        <translation>スタックと残り時間ごと持ち越します。</translation>
    </message>
    <message>
        <source>What a player reads on inspecting its holder, who is a in braces.</source>
        <extracomment>State › Description: help</extracomment>
        <translation>保持者を調べたときに表示される文です。波かっこ内の a は保持者です。</translation>
    </message>
    <message>
        <source>Told from its traits</source>
        <extracomment>State › Description: when blank</extracomment>
        <translation>特徴から自動生成</translation>
    </message>
    <message>
        <source>Aura</source>
        <extracomment>State: field</extracomment>
        <translation>オーラ</translation>
    </message>
    <message>
        <source>How the stage shows it. With none, players are never told of it.</source>
        <extracomment>State › Aura: help</extracomment>
        <translation>ステージでの見せ方です。「なし」ならプレイヤーには知らされません。</translation>
    </message>
    <message>
        <source>Orbiting particles</source>
        <extracomment>State › Aura: choice</extracomment>
        <translation>周回するパーティクル</translation>
    </message>
    <message>
        <source>Glow</source>
        <extracomment>State › Aura: choice</extracomment>
        <translation>発光</translation>
    </message>
    <message>
        <source>Countdown</source>
        <extracomment>State › Aura: choice</extracomment>
        <translation>カウントダウン</translation>
    </message>
    <message>
        <source>Tints its aura, and the badge that stands in for an icon.</source>
        <extracomment>State › Colour: help</extracomment>
        <translation>オーラと、アイコン代わりのバッジの色です。</translation>
    </message>
    <message>
        <source>Holder&apos;s tint</source>
        <extracomment>State: field</extracomment>
        <translation>保持者の色調</translation>
    </message>
    <message>
        <source>Laid over its holder. A see-through colour is gentler.</source>
        <extracomment>State › Holder&apos;s tint: help</extracomment>
        <translation>保持者に重ねる色です。半透明にすると穏やかになります。</translation>
    </message>
    <message>
        <source>Holder&apos;s size</source>
        <extracomment>State: field</extracomment>
        <translation>保持者のサイズ</translation>
    </message>
    <message>
        <source>50 is half its usual size.</source>
        <extracomment>State › Holder&apos;s size: help</extracomment>
        <translation>50 で通常の半分です。</translation>
    </message>
    <message>
        <source>Holder&apos;s sprite</source>
        <extracomment>State: field</extracomment>
        <translation>保持者の画像</translation>
    </message>
    <message>
        <source>Takes the place of its holder&apos;s own, as for a frog.</source>
        <extracomment>State › Holder&apos;s sprite: help</extracomment>
        <translation>カエル状態のように、保持者の画像を置き換えます。</translation>
    </message>
    <message>
        <source>Its own</source>
        <extracomment>State › Holder&apos;s sprite: when blank</extracomment>
        <translation>固有のもの</translation>
    </message>
    <message>
        <source>Holder&apos;s pose</source>
        <extracomment>State: field</extracomment>
        <translation>保持者のポーズ</translation>
    </message>
    <message>
        <source>What its holder rests in, if its sheet has that pose.</source>
        <extracomment>State › Holder&apos;s pose: help</extracomment>
        <translation>シートにそのポーズがあれば、待機中にとります。</translation>
    </message>
    <message>
        <source>Idle</source>
        <extracomment>State › Holder&apos;s pose: choice</extracomment>
        <translation>待機</translation>
    </message>
    <message>
        <source>Ready</source>
        <extracomment>State › Holder&apos;s pose: choice</extracomment>
        <translation>構え</translation>
    </message>
    <message>
        <source>Lunge</source>
        <extracomment>State › Holder&apos;s pose: choice</extracomment>
        <translation>踏み込み</translation>
    </message>
    <message>
        <source>Cast</source>
        <extracomment>State › Holder&apos;s pose: choice</extracomment>
        <translation>詠唱</translation>
    </message>
    <message>
        <source>Recoil</source>
        <extracomment>State › Holder&apos;s pose: choice</extracomment>
        <translation>のけぞり</translation>
    </message>
    <message>
        <source>Jump</source>
        <extracomment>State › Holder&apos;s pose: choice</extracomment>
        <translation>ジャンプ</translation>
    </message>
    <message>
        <source>Cheer</source>
        <extracomment>State › Holder&apos;s pose: choice</extracomment>
        <translation>勝利</translation>
    </message>
    <message>
        <source>Weary</source>
        <extracomment>State › Holder&apos;s pose: choice</extracomment>
        <translation>瀕死</translation>
    </message>
    <message>
        <source>One of your own</source>
        <extracomment>State › Holder&apos;s pose: choice</extracomment>
        <translation>独自のポーズ</translation>
    </message>
    <message>
        <source>Pose&apos;s name</source>
        <extracomment>State: field</extracomment>
        <translation>ポーズ名</translation>
    </message>
    <message>
        <source>As it is named among the poses of a sheet.</source>
        <extracomment>State › Pose&apos;s name: help</extracomment>
        <translation>シートのポーズに付けた名前です。</translation>
    </message>
    <message>
        <source>On entering</source>
        <extracomment>Hazard: field</extracomment>
        <translation>進入時</translation>
    </message>
    <message>
        <source>For each of its cells that a battler walks or is pushed into. That battler is both the user and the target.</source>
        <extracomment>Hazard › On entering: help</extracomment>
        <translation>バトラーが歩くか押されて入ったマスごとに実行します。その者が使用者であり対象です。</translation>
    </message>
    <message>
        <source>On ending a turn</source>
        <extracomment>Hazard: field</extracomment>
        <translation>ターン終了時</translation>
    </message>
    <message>
        <source>When a battler&apos;s own turn ends on it. That battler is both the user and the target.</source>
        <extracomment>Hazard › On ending a turn: help</extracomment>
        <translation>その上でバトラーの自ターンが終わったときです。その者が使用者であり対象です。</translation>
    </message>
    <message>
        <source>Only when</source>
        <extracomment>Attack element: field</extracomment>
        <translation>有効条件</translation>
    </message>
    <message>
        <source>For sparing some battlers, such as those who fly.</source>
        <extracomment>Hazard › Only when: help</extracomment>
        <translation>飛んでいる者など、一部のバトラーを除くのに使います。</translation>
    </message>
    <message>
        <source>Enemies and bots</source>
        <extracomment>Hazard: field</extracomment>
        <translation>敵キャラとボット</translation>
    </message>
    <message>
        <source>How they walk. They cross a hazard that they avoid only if the way round is much longer.</source>
        <extracomment>Hazard › Enemies and bots: help</extracomment>
        <translation>歩き方です。避ける地形効果でも、回り道がかなり長ければ横切ります。</translation>
    </message>
    <message>
        <source>Avoid it</source>
        <extracomment>Hazard › Enemies and bots: choice</extracomment>
        <translation>避ける</translation>
    </message>
    <message>
        <source>Ignore it</source>
        <extracomment>Hazard › Enemies and bots: choice</extracomment>
        <translation>無視する</translation>
    </message>
    <message>
        <source>Seek it when hurt</source>
        <extracomment>Hazard › Enemies and bots: choice</extracomment>
        <translation>負傷時に向かう</translation>
    </message>
    <message>
        <source>The tint of its cells.</source>
        <extracomment>Hazard › Colour: help</extracomment>
        <translation>マスの色です。</translation>
    </message>
    <message>
        <source>Drawn on each of its cells.</source>
        <extracomment>Hazard › Image: help</extracomment>
        <translation>各マスに描かれます。</translation>
    </message>
    <message>
        <source>Marks in its colour</source>
        <extracomment>Hazard › Image: when blank</extracomment>
        <translation>その色の模様</translation>
    </message>
    <message>
        <source>Formation</source>
        <extracomment>Troop: group</extracomment>
        <translation>配置</translation>
    </message>
    <message>
        <source>Who the party meets.</source>
        <extracomment>Troop › Enemies: help</extracomment>
        <translation>パーティが出会う敵です。</translation>
    </message>
    <message>
        <source>enemy</source>
        <extracomment>Troop › Enemies: one entry</extracomment>
        <translation>敵キャラ</translation>
    </message>
    <message>
        <source>{enemy}</source>
        <extracomment>Member: sentence</extracomment>
        <translation>{enemy}</translation>
    </message>
    <message>
        <source>Who stands in this place. A troop may hold several of one kind.</source>
        <extracomment>Member › Enemy: help</extracomment>
        <translation>この位置に立つ敵キャラです。同じ種類を複数置けます。</translation>
    </message>
    <message>
        <source>Where its feet stand, from the left of the stage.</source>
        <extracomment>Member › Across: help</extracomment>
        <translation>足元の、ステージ左からの位置です。</translation>
    </message>
    <message>
        <source>Where its feet stand, from the top of the stage.</source>
        <extracomment>Member › Down: help</extracomment>
        <translation>足元の、ステージ上からの位置です。</translation>
    </message>
    <message>
        <source>Flipped</source>
        <extracomment>Member: field</extracomment>
        <translation>反転</translation>
    </message>
    <message>
        <source>Faces the other way.</source>
        <extracomment>Member › Flipped: help</extracomment>
        <translation>逆を向きます。</translation>
    </message>
    <message>
        <source>Hidden</source>
        <extracomment>Member: field</extracomment>
        <translation>途中から出現</translation>
    </message>
    <message>
        <source>Out of the fight until a step reveals it.</source>
        <extracomment>Member › Hidden: help</extracomment>
        <translation>ステップで出現するまで戦闘に参加しません。</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <extracomment>Member: field</extracomment>
        <translation>障害物</translation>
    </message>
    <message>
        <source>Takes no turns, and need not fall for victory.</source>
        <extracomment>Member › Obstacle: help</extracomment>
        <translation>行動せず、倒さなくても勝利できます。</translation>
    </message>
    <message>
        <source>Shields</source>
        <extracomment>Member: field</extracomment>
        <translation>守る相手</translation>
    </message>
    <message>
        <source>Heroes cannot target these enemies while it stands.</source>
        <extracomment>Member › Shields: help</extracomment>
        <translation>これが健在な間、アクターはこれらの敵キャラを狙えません。</translation>
    </message>
    <message>
        <source>Column</source>
        <extracomment>Member: field</extracomment>
        <translation>列</translation>
    </message>
    <message>
        <source>On a field, from 1 at the left; 0 takes a free cell.</source>
        <extracomment>Member › Column: help</extracomment>
        <translation>フィールドで、左を 1 とした位置です。0 なら空きマスに入ります。</translation>
    </message>
    <message>
        <source>Row</source>
        <extracomment>Member: field</extracomment>
        <translation>行</translation>
    </message>
    <message>
        <source>On a field, from 1 at the top; 0 takes a free cell.</source>
        <extracomment>Member › Row: help</extracomment>
        <translation>フィールドで、上を 1 とした位置です。0 なら空きマスに入ります。</translation>
    </message>
    <message>
        <source>Where it is fought.</source>
        <extracomment>Troop › Background: help</extracomment>
        <translation>戦う場所です。</translation>
    </message>
    <message>
        <source>Plays from the start of the battle.</source>
        <extracomment>Troop › Music: help</extracomment>
        <translation>戦闘の開始から流れます。</translation>
    </message>
    <message>
        <source>As in the settings</source>
        <extracomment>Troop › Music: when blank</extracomment>
        <translation>設定どおり</translation>
    </message>
    <message>
        <source>A layout for this fight alone, such as one with a boss&apos;s bar.</source>
        <extracomment>Troop › Screen: help</extracomment>
        <translation>ボスのゲージ付きなど、この戦闘だけのレイアウトです。</translation>
    </message>
    <message>
        <source>Windows and text for this fight alone.</source>
        <extracomment>Troop › Skin: help</extracomment>
        <translation>この戦闘だけのウィンドウと文字です。</translation>
    </message>
    <message>
        <source>Test party</source>
        <extracomment>Troop: field</extracomment>
        <translation>テスト用パーティ</translation>
    </message>
    <message>
        <source>Who fights it in the preview and in simulations.</source>
        <extracomment>Troop › Test party: help</extracomment>
        <translation>プレビューとシミュレーションで戦うパーティです。</translation>
    </message>
    <message>
        <source>The first party</source>
        <extracomment>Troop › Test party: when blank</extracomment>
        <translation>最初のパーティ</translation>
    </message>
    <message>
        <source>For a fight with its own turn system or arithmetic.</source>
        <extracomment>Troop › Rules: help</extracomment>
        <translation>独自のターン方式や計算を使う戦闘向けです。</translation>
    </message>
    <message>
        <source>The first rules</source>
        <extracomment>Troop › Rules: when blank</extracomment>
        <translation>最初のルール</translation>
    </message>
    <message>
        <source>Opening</source>
        <extracomment>Troop: field</extracomment>
        <translation>開始状況</translation>
    </message>
    <message>
        <source>The heroes get a head start when pre-emptive, and the enemies in an ambush.</source>
        <extracomment>Troop › Opening: help</extracomment>
        <translation>先制攻撃ではアクターが、不意打ちでは敵キャラが先に動きます。</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>Troop › Opening: choice</extracomment>
        <translation>通常</translation>
    </message>
    <message>
        <source>Pre-emptive</source>
        <extracomment>Troop › Opening: choice</extracomment>
        <translation>先制攻撃</translation>
    </message>
    <message>
        <source>Ambush</source>
        <extracomment>Troop › Opening: choice</extracomment>
        <translation>不意打ち</translation>
    </message>
    <message>
        <source>Events</source>
        <extracomment>Troop: group</extracomment>
        <translation>イベント</translation>
    </message>
    <message>
        <source>When several are due, they run from the top.</source>
        <extracomment>Troop › Events: help</extracomment>
        <translation>同時に複数ある場合は、上から実行します。</translation>
    </message>
    <message>
        <source>event</source>
        <extracomment>Troop › Events: one entry</extracomment>
        <translation>イベント</translation>
    </message>
    <message>
        <source>Event</source>
        <extracomment>Event: label</extracomment>
        <translation>イベント</translation>
    </message>
    <message>
        <source>For you, and for the log.</source>
        <extracomment>Event › Name: help</extracomment>
        <translation>あなた用で、ログにも出ます。</translation>
    </message>
    <message>
        <source>Trigger</source>
        <extracomment>Trigger: label</extracomment>
        <translation>トリガー</translation>
    </message>
    <message>
        <source>Battle starts</source>
        <extracomment>Battle starts: label</extracomment>
        <translation>戦闘開始</translation>
    </message>
    <message>
        <source>Before anyone acts, on turn 0.</source>
        <extracomment>Battle starts: help</extracomment>
        <translation>誰も行動する前の、ターン 0 です。</translation>
    </message>
    <message>
        <source>Turn starts</source>
        <extracomment>Turn starts: label</extracomment>
        <translation>ターン開始</translation>
    </message>
    <message>
        <source>On one battle turn, or on every so many from it.</source>
        <extracomment>Turn starts: help</extracomment>
        <translation>ある戦闘ターン、またはそこから一定ターンごとです。</translation>
    </message>
    <message>
        <source>turn {turn} starts</source>
        <extracomment>Turn starts: sentence</extracomment>
        <translation>ターン {turn} の開始時</translation>
    </message>
    <message>
        <source>The first battle turn that it runs on.</source>
        <extracomment>Turn starts › Turn: help</extracomment>
        <translation>最初に実行する戦闘ターンです。</translation>
    </message>
    <message>
        <source>The turns between repeats; 0 for none. An event that runs once does not repeat.</source>
        <extracomment>Turn starts › Every: help</extracomment>
        <translation>繰り返す間隔のターン数です。0 なら繰り返しません。1回だけのイベントは繰り返しません。</translation>
    </message>
    <message>
        <source>Turn ends</source>
        <extracomment>Turn ends: label</extracomment>
        <translation>ターン終了</translation>
    </message>
    <message>
        <source>turn {turn} ends</source>
        <extracomment>Turn ends: sentence</extracomment>
        <translation>ターン {turn} の終了時</translation>
    </message>
    <message>
        <source>Clock time</source>
        <extracomment>Clock time: label</extracomment>
        <translation>経過時間</translation>
    </message>
    <message>
        <source>The clock stands still during actions and messages.</source>
        <extracomment>Clock time: help</extracomment>
        <translation>行動中とメッセージ中は時計が止まります。</translation>
    </message>
    <message>
        <source>the clock reaches {seconds} second(s)</source>
        <extracomment>Clock time: sentence</extracomment>
        <translation>{seconds} 秒経過したとき</translation>
    </message>
    <message>
        <source>From the start of the battle.</source>
        <extracomment>Clock time › Time: help</extracomment>
        <translation>戦闘の開始からの時間です。</translation>
    </message>
    <message>
        <source>When a running timer counts down to a time.</source>
        <extracomment>Timer: help</extracomment>
        <translation>作動中のタイマーがある時間になったときです。</translation>
    </message>
    <message>
        <source>{timer} reaches {seconds} second(s)</source>
        <extracomment>Timer: sentence</extracomment>
        <translation>{timer} が残り {seconds} 秒になったとき</translation>
    </message>
    <message>
        <source>The seconds still on the timer when the event runs.</source>
        <extracomment>Timer › Time: help</extracomment>
        <translation>イベントを実行するときのタイマーの残り秒数です。</translation>
    </message>
    <message>
        <source>Before an action</source>
        <extracomment>Before an action: label</extracomment>
        <translation>行動の前</translation>
    </message>
    <message>
        <source>The actor is the event&apos;s user, and its first target the event&apos;s.</source>
        <extracomment>Before an action: help</extracomment>
        <translation>行動する者がイベントの使用者、その最初の対象がイベントの対象です。</translation>
    </message>
    <message>
        <source>{who} is about to use {skill}</source>
        <extracomment>Before an action: sentence</extracomment>
        <translation>{who} が {skill} を使う直前</translation>
    </message>
    <message>
        <source>An action by any one of these battlers sets it off.</source>
        <extracomment>Before an action › Who: help</extracomment>
        <translation>このバトラーの誰かが行動すると発動します。</translation>
    </message>
    <message>
        <source>Only this one sets it off. Blank means any action.</source>
        <extracomment>Before an action › Skill: help</extracomment>
        <translation>このスキルでだけ発動します。空欄ならすべての行動です。</translation>
    </message>
    <message>
        <source>anything</source>
        <extracomment>Before an action › Skill: when blank</extracomment>
        <translation>何か</translation>
    </message>
    <message>
        <source>After an action</source>
        <extracomment>After an action: label</extracomment>
        <translation>行動のあと</translation>
    </message>
    <message>
        <source>{who} has used {skill}</source>
        <extracomment>After an action: sentence</extracomment>
        <translation>{who} が {skill} を使ったあと</translation>
    </message>
    <message>
        <source>HP threshold</source>
        <extracomment>HP threshold: label</extracomment>
        <translation>HP のしきい値</translation>
    </message>
    <message>
        <source>When a battler is that low, or a whole group. It, or the first of them, is the event&apos;s user and target.</source>
        <extracomment>HP threshold: help</extracomment>
        <translation>バトラー、またはグループ全員がその値まで減ったときです。その者（複数なら先頭）がイベントの使用者であり対象です。</translation>
    </message>
    <message>
        <source>{who} is at or below {percent} percent life</source>
        <extracomment>HP threshold: sentence</extracomment>
        <translation>{who} のライフが {percent} % 以下</translation>
    </message>
    <message>
        <source>The battlers whose life is watched.</source>
        <extracomment>HP threshold › Who: help</extracomment>
        <translation>ライフを監視するバトラーです。</translation>
    </message>
    <message>
        <source>Threshold</source>
        <extracomment>HP threshold: field</extracomment>
        <translation>しきい値</translation>
    </message>
    <message>
        <source>A share of the battler&apos;s full life. Being exactly at it counts.</source>
        <extracomment>HP threshold › Threshold: help</extracomment>
        <translation>最大ライフに対する割合です。ちょうどの値も含みます。</translation>
    </message>
    <message>
        <source>A fall</source>
        <extracomment>A fall: label</extracomment>
        <translation>戦闘不能</translation>
    </message>
    <message>
        <source>When a battler falls, or the last of a group. It is the event&apos;s user and target.</source>
        <extracomment>A fall: help</extracomment>
        <translation>バトラー、またはグループの最後の1人が倒れたときです。その者がイベントの使用者であり対象です。</translation>
    </message>
    <message>
        <source>{who} falls</source>
        <extracomment>A fall: sentence</extracomment>
        <translation>{who} が倒れたとき</translation>
    </message>
    <message>
        <source>The battlers who are watched for running out of life.</source>
        <extracomment>A fall › Who: help</extracomment>
        <translation>ライフが尽きるのを監視するバトラーです。</translation>
    </message>
    <message>
        <source>A switch</source>
        <extracomment>A switch: label</extracomment>
        <translation>スイッチ</translation>
    </message>
    <message>
        <source>While a switch is on.</source>
        <extracomment>A switch: help</extracomment>
        <translation>スイッチがオンの間です。</translation>
    </message>
    <message>
        <source>{variable} is on</source>
        <extracomment>A switch: sentence</extracomment>
        <translation>{variable} がオン</translation>
    </message>
    <message>
        <source>If each battler has one, anyone&apos;s.</source>
        <extracomment>A switch › Switch: help</extracomment>
        <translation>バトラーごとのスイッチなら、誰のものでも対象です。</translation>
    </message>
    <message>
        <source>A formula</source>
        <extracomment>A formula: label</extracomment>
        <translation>計算式</translation>
    </message>
    <message>
        <source>Tested after each action, event and turn.</source>
        <extracomment>A formula: help</extracomment>
        <translation>行動、イベント、ターンのたびに判定します。</translation>
    </message>
    <message>
        <source>{formula} holds</source>
        <extracomment>A formula: sentence</extracomment>
        <translation>{formula} が成立</translation>
    </message>
    <message>
        <source>Such as alive(enemies) == 1.</source>
        <extracomment>A formula › Formula: help</extracomment>
        <translation>例: alive(enemies) == 1</translation>
    </message>
    <message>
        <source>Battle ends</source>
        <extracomment>Battle ends: label</extracomment>
        <translation>戦闘終了</translation>
    </message>
    <message>
        <source>Before the spoils.</source>
        <extracomment>Battle ends: help</extracomment>
        <translation>報酬の前です。</translation>
    </message>
    <message>
        <source>the battle ends in {ends_in}</source>
        <extracomment>Battle ends: sentence</extracomment>
        <translation>戦闘が {ends_in} で終わったとき</translation>
    </message>
    <message>
        <source>Ends in</source>
        <extracomment>Battle ends: field</extracomment>
        <translation>終わり方</translation>
    </message>
    <message>
        <source>Defeat includes a story loss.</source>
        <extracomment>Battle ends › Ends in: help</extracomment>
        <translation>敗北には負けイベントも含みます。</translation>
    </message>
    <message>
        <source>any way</source>
        <extracomment>Battle ends › Ends in: choice</extracomment>
        <translation>いずれかの結果</translation>
    </message>
    <message>
        <source>How often</source>
        <extracomment>Event: field</extracomment>
        <translation>スパン</translation>
    </message>
    <message>
        <source>For a threshold, a switch or a formula, every time means each time that it comes true, for each battler.</source>
        <extracomment>Event › How often: help</extracomment>
        <translation>しきい値、スイッチ、計算式での「毎回」は、バトラーごとに成立するたびという意味です。</translation>
    </message>
    <message>
        <source>once</source>
        <extracomment>Event › How often: choice</extracomment>
        <translation>1回だけ</translation>
    </message>
    <message>
        <source>once a turn</source>
        <extracomment>Event › How often: choice</extracomment>
        <translation>1ターンに1回</translation>
    </message>
    <message>
        <source>every time</source>
        <extracomment>Event › How often: choice</extracomment>
        <translation>毎回</translation>
    </message>
    <message>
        <source>Ending</source>
        <extracomment>Troop: group</extracomment>
        <translation>結末</translation>
    </message>
    <message>
        <source>Can escape</source>
        <extracomment>Troop: field</extracomment>
        <translation>逃走可能</translation>
    </message>
    <message>
        <source>The party may try to run.</source>
        <extracomment>Troop › Can escape: help</extracomment>
        <translation>パーティは逃走を試みられます。</translation>
    </message>
    <message>
        <source>Story loss</source>
        <extracomment>Troop: field</extracomment>
        <translation>負けイベント</translation>
    </message>
    <message>
        <source>Defeat is not game over: play goes on from it.</source>
        <extracomment>Troop › Story loss: help</extracomment>
        <translation>敗北してもゲームオーバーにならず、そのまま続きます。</translation>
    </message>
    <message>
        <source>Timers</source>
        <extracomment>Troop: field</extracomment>
        <translation>タイマー</translation>
    </message>
    <message>
        <source>Started with the battle.</source>
        <extracomment>Troop › Timers: help</extracomment>
        <translation>戦闘と同時に開始します。</translation>
    </message>
    <message>
        <source>timer</source>
        <extracomment>Troop › Timers: one entry</extracomment>
        <translation>タイマー</translation>
    </message>
    <message>
        <source>A variable that holds a timer. One that is running already goes on.</source>
        <extracomment>Timer › Timer: help</extracomment>
        <translation>タイマーを保持する変数です。すでに作動中ならそのまま続きます。</translation>
    </message>
    <message>
        <source>What it counts down from.</source>
        <extracomment>Timer › Time: help</extracomment>
        <translation>カウントダウンを始める時間です。</translation>
    </message>
    <message>
        <source>Other endings</source>
        <extracomment>Troop: field</extracomment>
        <translation>その他の結末</translation>
    </message>
    <message>
        <source>Tested, from the top, before a side&apos;s fall.</source>
        <extracomment>Troop › Other endings: help</extracomment>
        <translation>全滅の判定より先に、上から判定します。</translation>
    </message>
    <message>
        <source>ending</source>
        <extracomment>Troop › Other endings: one entry</extracomment>
        <translation>結末</translation>
    </message>
    <message>
        <source>A timer runs out</source>
        <extracomment>A timer runs out: label</extracomment>
        <translation>時間切れ</translation>
    </message>
    <message>
        <source>When a running timer reaches 0.</source>
        <extracomment>A timer runs out: help</extracomment>
        <translation>作動中のタイマーが 0 になったときです。</translation>
    </message>
    <message>
        <source>When {timer} runs out: {result}</source>
        <extracomment>A timer runs out: sentence</extracomment>
        <translation>{timer} が切れたとき: {result}</translation>
    </message>
    <message>
        <source>Turns pass</source>
        <extracomment>Turns pass: label</extracomment>
        <translation>ターン経過</translation>
    </message>
    <message>
        <source>When that battle turn has ended.</source>
        <extracomment>Turns pass: help</extracomment>
        <translation>その戦闘ターンが終わったときです。</translation>
    </message>
    <message>
        <source>After {turns} turn(s): {result}</source>
        <extracomment>Turns pass: sentence</extracomment>
        <translation>{turns} ターン後: {result}</translation>
    </message>
    <message>
        <source>The battle ends when this many battle turns are over.</source>
        <extracomment>Turns pass › Turns: help</extracomment>
        <translation>この数の戦闘ターンが過ぎると戦闘が終わります。</translation>
    </message>
    <message>
        <source>A battler falls</source>
        <extracomment>A battler falls: label</extracomment>
        <translation>バトラーが倒れる</translation>
    </message>
    <message>
        <source>When any one of a group has fallen, or every one.</source>
        <extracomment>A battler falls: help</extracomment>
        <translation>グループの誰か、または全員が倒れたときです。</translation>
    </message>
    <message>
        <source>When {who} falls: {result}</source>
        <extracomment>A battler falls: sentence</extracomment>
        <translation>{who} が倒れたとき: {result}</translation>
    </message>
    <message>
        <source>A formula holds</source>
        <extracomment>A formula holds: label</extracomment>
        <translation>計算式の成立</translation>
    </message>
    <message>
        <source>When {formula} holds: {result}</source>
        <extracomment>A formula holds: sentence</extracomment>
        <translation>{formula} が成立したとき: {result}</translation>
    </message>
    <message>
        <source>Such as v.seals &gt;= 3.</source>
        <extracomment>A formula holds › Formula: help</extracomment>
        <translation>例: v.seals &gt;= 3</translation>
    </message>
    <message>
        <source>On a field</source>
        <extracomment>Troop: field</extracomment>
        <translation>フィールド戦</translation>
    </message>
    <message>
        <source>Battlers stand on a grid, move, and need to be in reach.</source>
        <extracomment>Troop › On a field: help</extracomment>
        <translation>バトラーはマス目の上に立って移動し、射程内にいる必要があります。</translation>
    </message>
    <message>
        <source>Columns</source>
        <extracomment>Troop: field</extracomment>
        <translation>列数</translation>
    </message>
    <message>
        <source>The field&apos;s width.</source>
        <extracomment>Troop › Columns: help</extracomment>
        <translation>フィールドの幅です。</translation>
    </message>
    <message>
        <source>Rows</source>
        <extracomment>Troop: field</extracomment>
        <translation>行数</translation>
    </message>
    <message>
        <source>The field&apos;s depth.</source>
        <extracomment>Troop › Rows: help</extracomment>
        <translation>フィールドの奥行きです。</translation>
    </message>
    <message>
        <source>Terrain</source>
        <extracomment>Troop: field</extracomment>
        <translation>地形</translation>
    </message>
    <message>
        <source>Blocked, slow and hazardous cells. Later ones lie over earlier ones.</source>
        <extracomment>Troop › Terrain: help</extracomment>
        <translation>通行不可、悪路、地形効果のマスです。後のものが上に重なります。</translation>
    </message>
    <message>
        <source>terrain</source>
        <extracomment>Troop › Terrain: one entry</extracomment>
        <translation>地形</translation>
    </message>
    <message>
        <source>{width} × {height} cells from column {column} and row {row}</source>
        <extracomment>Terrain: sentence</extracomment>
        <translation>{column} 列 {row} 行から {width} × {height} マス</translation>
    </message>
    <message>
        <source>Of its left edge, from 1.</source>
        <extracomment>Terrain › Column: help</extracomment>
        <translation>左端の位置です。1 から数えます。</translation>
    </message>
    <message>
        <source>Of its top edge, from 1.</source>
        <extracomment>Terrain › Row: help</extracomment>
        <translation>上端の位置です。1 から数えます。</translation>
    </message>
    <message>
        <source>Width</source>
        <extracomment>Terrain: field</extracomment>
        <translation>幅</translation>
    </message>
    <message>
        <source>How many cells it covers, towards the right.</source>
        <extracomment>Terrain › Width: help</extracomment>
        <translation>右へ何マス覆うかです。</translation>
    </message>
    <message>
        <source>Height</source>
        <extracomment>Terrain: field</extracomment>
        <translation>高さ</translation>
    </message>
    <message>
        <source>How many cells it covers, downwards.</source>
        <extracomment>Terrain › Height: help</extracomment>
        <translation>下へ何マス覆うかです。</translation>
    </message>
    <message>
        <source>Blocked</source>
        <extracomment>Terrain: field</extracomment>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>Nobody can enter it.</source>
        <extracomment>Terrain › Blocked: help</extracomment>
        <translation>誰も入れません。</translation>
    </message>
    <message>
        <source>Move range used up by entering a cell.</source>
        <extracomment>Terrain › Cost: help</extracomment>
        <translation>マスに入るのに使う移動力です。</translation>
    </message>
    <message>
        <source>What it does to whoever enters it or ends a turn on it.</source>
        <extracomment>Terrain › Hazard: help</extracomment>
        <translation>入った者や、その上でターンを終えた者への効果です。</translation>
    </message>
    <message>
        <source>Heroes&apos; cells</source>
        <extracomment>Troop: field</extracomment>
        <translation>アクターのマス</translation>
    </message>
    <message>
        <source>In the order of the line. The rest take free cells at the right.</source>
        <extracomment>Troop › Heroes&apos; cells: help</extracomment>
        <translation>隊列の順です。残りは右側の空きマスに入ります。</translation>
    </message>
    <message>
        <source>cell</source>
        <extracomment>Troop › Heroes&apos; cells: one entry</extracomment>
        <translation>マス</translation>
    </message>
    <message>
        <source>Cell</source>
        <extracomment>Cell: label</extracomment>
        <translation>セル</translation>
    </message>
    <message>
        <source>Column {column} and row {row}</source>
        <extracomment>Cell: sentence</extracomment>
        <translation>{column} 列 {row} 行</translation>
    </message>
    <message>
        <source>From 1 at the left.</source>
        <extracomment>Cell › Column: help</extracomment>
        <translation>左を 1 とします。</translation>
    </message>
    <message>
        <source>From 1 at the top.</source>
        <extracomment>Cell › Row: help</extracomment>
        <translation>上を 1 とします。</translation>
    </message>
    <message>
        <source>Goals</source>
        <extracomment>Troop: group</extracomment>
        <translation>目標</translation>
    </message>
    <message>
        <source>How this fight should go. Simulations check it.</source>
        <extracomment>Troop › Goals: help</extracomment>
        <translation>この戦闘の望ましい結果です。シミュレーションで確認します。</translation>
    </message>
    <message>
        <source>goal</source>
        <extracomment>Troop › Goals: one entry</extracomment>
        <translation>目標</translation>
    </message>
    <message>
        <source>Goal</source>
        <extracomment>Goal: label</extracomment>
        <translation>目標</translation>
    </message>
    <message>
        <source>{party} wins {least_wins} to {most_wins} percent of the time</source>
        <extracomment>Goal: sentence</extracomment>
        <translation>{party} の勝率が {least_wins} ～ {most_wins} %</translation>
    </message>
    <message>
        <source>The heroes that this goal is measured with.</source>
        <extracomment>Goal › Party: help</extracomment>
        <translation>この目標の測定に使うアクターです。</translation>
    </message>
    <message>
        <source>The test party</source>
        <extracomment>Goal › Party: when blank</extracomment>
        <translation>テスト用パーティ</translation>
    </message>
    <message>
        <source>Of every hero; 0 keeps their own.</source>
        <extracomment>Goal › Level: help</extracomment>
        <translation>全アクターのレベルです。0 なら各自の値です。</translation>
    </message>
    <message>
        <source>Who plays the heroes: novice, sensible, expert, first-attack, random or a bot&apos;s key.</source>
        <extracomment>Goal › Bot: help</extracomment>
        <translation>アクターを操作するボットです。初心者、中級者、上級者、先頭攻撃、ランダム、または自作のボットです。</translation>
    </message>
    <message>
        <source>Wins at least</source>
        <extracomment>Goal: field</extracomment>
        <translation>勝率の下限</translation>
    </message>
    <message>
        <source>The lowest win rate that will do.</source>
        <extracomment>Goal › Wins at least: help</extracomment>
        <translation>許容できる最低の勝率です。</translation>
    </message>
    <message>
        <source>Wins at most</source>
        <extracomment>Goal: field</extracomment>
        <translation>勝率の上限</translation>
    </message>
    <message>
        <source>The highest win rate that will do.</source>
        <extracomment>Goal › Wins at most: help</extracomment>
        <translation>許容できる最高の勝率です。</translation>
    </message>
    <message>
        <source>Turns at least</source>
        <extracomment>Goal: field</extracomment>
        <translation>ターン数の下限</translation>
    </message>
    <message>
        <source>Battle turns, on average.</source>
        <extracomment>Goal › Turns at least: help</extracomment>
        <translation>平均の戦闘ターン数です。</translation>
    </message>
    <message>
        <source>Turns at most</source>
        <extracomment>Goal: field</extracomment>
        <translation>ターン数の上限</translation>
    </message>
    <message>
        <source>Battle turns, on average; 0 is no limit.</source>
        <extracomment>Goal › Turns at most: help</extracomment>
        <translation>平均の戦闘ターン数です。0 なら無制限です。</translation>
    </message>
    <message>
        <source>Life left at least</source>
        <extracomment>Goal: field</extracomment>
        <translation>残りライフの下限</translation>
    </message>
    <message>
        <source>The party&apos;s, on average, after a victory.</source>
        <extracomment>Goal › Life left at least: help</extracomment>
        <translation>勝利後のパーティの平均です。</translation>
    </message>
    <message>
        <source>Life left at most</source>
        <extracomment>Goal: field</extracomment>
        <translation>残りライフの上限</translation>
    </message>
    <message>
        <source>Map</source>
        <extracomment>Route: group</extracomment>
        <translation>マップ</translation>
    </message>
    <message>
        <source>Tiles</source>
        <extracomment>Route: field</extracomment>
        <translation>タイル</translation>
    </message>
    <message>
        <source>Rows from the top, a letter a cell: . floor, # wall, S start, R rest, G goal.</source>
        <extracomment>Route › Tiles: help</extracomment>
        <translation>上から1行ずつ、1マス1文字です: . 床、# 壁、S スタート、R 休憩、G ゴール。</translation>
    </message>
    <message>
        <source>row</source>
        <extracomment>Route › Tiles: one entry</extracomment>
        <translation>行</translation>
    </message>
    <message>
        <source>The heroes who set out, in the preview and in simulations.</source>
        <extracomment>Route › Test party: help</extracomment>
        <translation>プレビューとシミュレーションで出発するアクターです。</translation>
    </message>
    <message>
        <source>A step takes</source>
        <extracomment>Route: field</extracomment>
        <translation>1歩の時間</translation>
    </message>
    <message>
        <source>Running timers count down by this much. 0 holds them between fights.</source>
        <extracomment>Route › A step takes: help</extracomment>
        <translation>作動中のタイマーがこの分だけ減ります。0 なら戦闘の合間は止まります。</translation>
    </message>
    <message>
        <source>Party screen</source>
        <extracomment>Route: field</extracomment>
        <translation>パーティ画面</translation>
    </message>
    <message>
        <source>Between fights, players and bots may equip, heal and reorder the party.</source>
        <extracomment>Route › Party screen: help</extracomment>
        <translation>戦闘の合間に、プレイヤーやボットが装備、回復、並び替えをできます。</translation>
    </message>
    <message>
        <source>Fights</source>
        <extracomment>Route: group</extracomment>
        <translation>戦闘</translation>
    </message>
    <message>
        <source>Encounters</source>
        <extracomment>Route: field</extracomment>
        <translation>エンカウント</translation>
    </message>
    <message>
        <source>Troops that wait on a cell.</source>
        <extracomment>Route › Encounters: help</extracomment>
        <translation>マスの上で待ち構える敵グループです。</translation>
    </message>
    <message>
        <source>encounter</source>
        <extracomment>Route › Encounters: one entry</extracomment>
        <translation>エンカウント</translation>
    </message>
    <message>
        <source>Encounter</source>
        <extracomment>Encounter: label</extracomment>
        <translation>エンカウント</translation>
    </message>
    <message>
        <source>{troop} at column {column} and row {row}</source>
        <extracomment>Encounter: sentence</extracomment>
        <translation>{column} 列 {row} 行に {troop}</translation>
    </message>
    <message>
        <source>Fought when the party steps here, until it is beaten.</source>
        <extracomment>Encounter › Troop: help</extracomment>
        <translation>倒すまで、パーティがここに入るたびに戦います。</translation>
    </message>
    <message>
        <source>Zones</source>
        <extracomment>Route: field</extracomment>
        <translation>ゾーン</translation>
    </message>
    <message>
        <source>Where any step may start a fight.</source>
        <extracomment>Route › Zones: help</extracomment>
        <translation>1歩ごとに戦闘が起こりうる場所です。</translation>
    </message>
    <message>
        <source>zone</source>
        <extracomment>Route › Zones: one entry</extracomment>
        <translation>ゾーン</translation>
    </message>
    <message>
        <source>Zone</source>
        <extracomment>Zone: label</extracomment>
        <translation>ゾーン</translation>
    </message>
    <message>
        <source>From column {column} and row {row} over {width} × {height} cells, {chance} percent of steps start a fight</source>
        <extracomment>Zone: sentence</extracomment>
        <translation>{column} 列 {row} 行から {width} × {height} マスで、1歩ごとに {chance} % で戦闘</translation>
    </message>
    <message>
        <source>How likely each step here is to start a fight.</source>
        <extracomment>Zone › Chance: help</extracomment>
        <translation>ここでの1歩ごとに戦闘が起こる確率です。</translation>
    </message>
    <message>
        <source>Who may be met here.</source>
        <extracomment>Zone › Troops: help</extracomment>
        <translation>ここで出会う可能性のある敵です。</translation>
    </message>
    <message>
        <source>troop</source>
        <extracomment>Zone › Troops: one entry</extracomment>
        <translation>敵グループ</translation>
    </message>
    <message>
        <source>{troop} with weight {weight}</source>
        <extracomment>Troop: sentence</extracomment>
        <translation>{troop} 重み {weight}</translation>
    </message>
    <message>
        <source>A fight that a step in this zone may start.</source>
        <extracomment>Troop › Troop: help</extracomment>
        <translation>このゾーンで起こりうる戦闘です。</translation>
    </message>
    <message>
        <source>Its odds against the zone&apos;s other troops.</source>
        <extracomment>Troop › Weight: help</extracomment>
        <translation>ゾーンのほかの敵グループと比べた出やすさです。</translation>
    </message>
    <message>
        <source>Floor</source>
        <extracomment>Route: field</extracomment>
        <translation>床</translation>
    </message>
    <message>
        <source>The colour of the ground.</source>
        <extracomment>Route › Floor: help</extracomment>
        <translation>地面の色です。</translation>
    </message>
    <message>
        <source>Walls</source>
        <extracomment>Route: field</extracomment>
        <translation>壁</translation>
    </message>
    <message>
        <source>The colour of what blocks the way.</source>
        <extracomment>Route › Walls: help</extracomment>
        <translation>道をふさぐものの色です。</translation>
    </message>
    <message>
        <source>Floor image</source>
        <extracomment>Route: field</extracomment>
        <translation>床の画像</translation>
    </message>
    <message>
        <source>Fills each open cell. Of a sheet, each takes one of the cells.</source>
        <extracomment>Route › Floor image: help</extracomment>
        <translation>通れる各マスを埋めます。シートなら、マスごとにセルを1つ使います。</translation>
    </message>
    <message>
        <source>Grass</source>
        <extracomment>Route › Floor image: when blank</extracomment>
        <translation>草地</translation>
    </message>
    <message>
        <source>Wall image</source>
        <extracomment>Route: field</extracomment>
        <translation>壁の画像</translation>
    </message>
    <message>
        <source>Fills each wall. Of a sheet, each takes one of the cells.</source>
        <extracomment>Route › Wall image: help</extracomment>
        <translation>各壁を埋めます。シートなら、マスごとにセルを1つ使います。</translation>
    </message>
    <message>
        <source>Woods</source>
        <extracomment>Route › Wall image: when blank</extracomment>
        <translation>森</translation>
    </message>
    <message>
        <source>Start image</source>
        <extracomment>Route: field</extracomment>
        <translation>スタートの画像</translation>
    </message>
    <message>
        <source>Stands where the party sets out.</source>
        <extracomment>Route › Start image: help</extracomment>
        <translation>パーティの出発地点に置かれます。</translation>
    </message>
    <message>
        <source>A stone</source>
        <extracomment>Route › Start image: when blank</extracomment>
        <translation>石</translation>
    </message>
    <message>
        <source>Rest image</source>
        <extracomment>Route: field</extracomment>
        <translation>休憩地点の画像</translation>
    </message>
    <message>
        <source>Stands where the party can rest.</source>
        <extracomment>Route › Rest image: help</extracomment>
        <translation>パーティが休める場所に置かれます。</translation>
    </message>
    <message>
        <source>A fire</source>
        <extracomment>Route › Rest image: when blank</extracomment>
        <translation>たき火</translation>
    </message>
    <message>
        <source>Goal image</source>
        <extracomment>Route: field</extracomment>
        <translation>ゴールの画像</translation>
    </message>
    <message>
        <source>Stands where the route ends.</source>
        <extracomment>Route › Goal image: help</extracomment>
        <translation>ルートの終点に置かれます。</translation>
    </message>
    <message>
        <source>A flag</source>
        <extracomment>Route › Goal image: when blank</extracomment>
        <translation>旗</translation>
    </message>
    <message>
        <source>Plays while the party walks.</source>
        <extracomment>Route › Music: help</extracomment>
        <translation>パーティが歩いている間に流れます。</translation>
    </message>
    <message>
        <source>Runs</source>
        <extracomment>Shared event: field</extracomment>
        <translation>実行</translation>
    </message>
    <message>
        <source>A step can link it in any case.</source>
        <extracomment>Shared event › Runs: help</extracomment>
        <translation>どの場合でも、ステップから呼び出せます。</translation>
    </message>
    <message>
        <source>When a step links it</source>
        <extracomment>Shared event › Runs: choice</extracomment>
        <translation>ステップから呼ばれたとき</translation>
    </message>
    <message>
        <source>In every troop</source>
        <extracomment>Shared event › Runs: choice</extracomment>
        <translation>すべての敵グループで</translation>
    </message>
    <message>
        <source>In troops with a tag</source>
        <extracomment>Shared event › Runs: choice</extracomment>
        <translation>タグ付きの敵グループで</translation>
    </message>
    <message>
        <source>Troop tag</source>
        <extracomment>Shared event: field</extracomment>
        <translation>敵グループのタグ</translation>
    </message>
    <message>
        <source>It is an event of each troop with this tag.</source>
        <extracomment>Shared event › Troop tag: help</extracomment>
        <translation>このタグを持つ各敵グループのイベントになります。</translation>
    </message>
    <message>
        <source>Tested just before the steps, unless a step linked it.</source>
        <extracomment>Shared event › Only if: help</extracomment>
        <translation>ステップから呼ばれた場合を除き、実行の直前に判定します。</translation>
    </message>
    <message>
        <source>Each hero follows those that its menus allow, and passes if there are none.</source>
        <extracomment>Bot › AI rules: help</extracomment>
        <translation>各アクターはメニューで可能なルールに従い、なければ何もしません。</translation>
    </message>
    <message>
        <source>How far its timed presses stray. The expert&apos;s stray by 2 frames, and the novice&apos;s by 12.</source>
        <extracomment>Bot › Timing: help</extracomment>
        <translation>タイミング入力のずれです。上級者は2フレーム、初心者は12フレームずれます。</translation>
    </message>
    <message>
        <source>Turn system</source>
        <extracomment>Rules: field</extracomment>
        <translation>ターン方式</translation>
    </message>
    <message>
        <source>Any troop runs under any of them.</source>
        <extracomment>Rules › Turn system: help</extracomment>
        <translation>どの敵グループも、どの方式でも動きます。</translation>
    </message>
    <message>
        <source>Rounds</source>
        <extracomment>Rules › Turn system: choice</extracomment>
        <translation>ラウンド制</translation>
    </message>
    <message>
        <source>Active time</source>
        <extracomment>Rules › Turn system: choice</extracomment>
        <translation>アクティブタイム</translation>
    </message>
    <message>
        <source>Conditional turns</source>
        <extracomment>Rules › Turn system: choice</extracomment>
        <translation>カウントタイム</translation>
    </message>
    <message>
        <source>Charge order</source>
        <extracomment>Rules › Turn system: choice</extracomment>
        <translation>チャージ順</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>Rules: field</extracomment>
        <translation>速度</translation>
    </message>
    <message>
        <source>Orders rounds, and is what battlers bank in charge order. Such as a.agi.</source>
        <extracomment>Rules › Speed: help</extracomment>
        <translation>ラウンド制の順番を決め、チャージ順では蓄積される値になります。例: a.agi</translation>
    </message>
    <message>
        <source>Round order</source>
        <extracomment>Rules: field</extracomment>
        <translation>ラウンドの順番</translation>
    </message>
    <message>
        <source>In rounds. By side, the player picks which hero goes next.</source>
        <extracomment>Rules › Round order: help</extracomment>
        <translation>ラウンド制用です。陣営ごとの場合、次に動くアクターはプレイヤーが選びます。</translation>
    </message>
    <message>
        <source>By speed</source>
        <extracomment>Rules › Round order: choice</extracomment>
        <translation>速度順</translation>
    </message>
    <message>
        <source>By list</source>
        <extracomment>Rules › Round order: choice</extracomment>
        <translation>リスト順</translation>
    </message>
    <message>
        <source>By side</source>
        <extracomment>Rules › Round order: choice</extracomment>
        <translation>陣営ごと</translation>
    </message>
    <message>
        <source>Commands are chosen</source>
        <extracomment>Rules: field</extracomment>
        <translation>コマンドの選択</translation>
    </message>
    <message>
        <source>In rounds. By side, and on a field, it is always at each place.</source>
        <extracomment>Rules › Commands are chosen: help</extracomment>
        <translation>ラウンド制用です。陣営ごとの場合とフィールドでは、常に各手番で選びます。</translation>
    </message>
    <message>
        <source>Before the round</source>
        <extracomment>Rules › Commands are chosen: choice</extracomment>
        <translation>ラウンドの前</translation>
    </message>
    <message>
        <source>At each place</source>
        <extracomment>Rules › Commands are chosen: choice</extracomment>
        <translation>各手番で</translation>
    </message>
    <message>
        <source>Gauge fill</source>
        <extracomment>Rules: field</extracomment>
        <translation>ゲージ増加量</translation>
    </message>
    <message>
        <source>Gained each frame in active time and conditional turns.</source>
        <extracomment>Rules › Gauge fill: help</extracomment>
        <translation>アクティブタイムとカウントタイムで、毎フレーム増える量です。</translation>
    </message>
    <message>
        <source>a frame</source>
        <extracomment>Rules › Gauge fill: unit</extracomment>
        <translation>毎フレーム</translation>
    </message>
    <message>
        <source>In menus, time</source>
        <extracomment>Rules: field</extracomment>
        <translation>メニュー中の時間</translation>
    </message>
    <message>
        <source>In active time: whether gauges go on filling while a menu is open.</source>
        <extracomment>Rules › In menus, time: help</extracomment>
        <translation>アクティブタイムで、メニューを開いている間もゲージが増えるかどうかです。</translation>
    </message>
    <message>
        <source>Waits</source>
        <extracomment>Rules › In menus, time: choice</extracomment>
        <translation>ウェイト</translation>
    </message>
    <message>
        <source>Runs on</source>
        <extracomment>Rules › In menus, time: choice</extracomment>
        <translation>アクティブ</translation>
    </message>
    <message>
        <source>Length of a battle turn</source>
        <extracomment>Rules: field</extracomment>
        <translation>戦闘ターンの長さ</translation>
    </message>
    <message>
        <source>On the clock, which has 60 frames a second.</source>
        <extracomment>Rules › Length of a battle turn: help</extracomment>
        <translation>時計での長さです。1秒は60フレームです。</translation>
    </message>
    <message>
        <source>Speed in a round</source>
        <extracomment>Rules: field</extracomment>
        <translation>ラウンド内の速度</translation>
    </message>
    <message>
        <source>Rolled as each round is dealt. It may read the chosen skill&apos;s priority.</source>
        <extracomment>Rules › Speed in a round: help</extracomment>
        <translation>ラウンドごとに計算します。選んだスキルの priority を使えます。</translation>
    </message>
    <message>
        <source>Speed + priority</source>
        <extracomment>Rules › Speed in a round: when blank</extracomment>
        <translation>速度 + 優先度</translation>
    </message>
    <message>
        <source>Full gauge</source>
        <extracomment>Rules: field</extracomment>
        <translation>ゲージの最大値</translation>
    </message>
    <message>
        <source>A battler acts on reaching it.</source>
        <extracomment>Rules › Full gauge: help</extracomment>
        <translation>これに達するとバトラーが行動します。</translation>
    </message>
    <message>
        <source>Gauges start at</source>
        <extracomment>Rules: field</extracomment>
        <translation>ゲージの初期値</translation>
    </message>
    <message>
        <source>How full each gauge is at first, unless one side is surprised.</source>
        <extracomment>Rules › Gauges start at: help</extracomment>
        <translation>先制や不意打ちでない場合の、各ゲージの最初の量です。</translation>
    </message>
    <message>
        <source>Battle speed</source>
        <extracomment>Rules: field</extracomment>
        <translation>戦闘速度</translation>
    </message>
    <message>
        <source>Scales every fill.</source>
        <extracomment>Rules › Battle speed: help</extracomment>
        <translation>すべての増加量に掛けます。</translation>
    </message>
    <message>
        <source>Durations count by rounds</source>
        <extracomment>Rules: field</extracomment>
        <translation>持続をラウンドで数える</translation>
    </message>
    <message>
        <source>In rounds. Buffs, and states counted in own turns, count down as a round ends, and run out after their holder&apos;s next place.</source>
        <extracomment>Rules › Durations count by rounds: help</extracomment>
        <translation>ラウンド制用です。強化と自ターンで数えるステートはラウンド終了時に減り、保持者の次の手番のあとに切れます。</translation>
    </message>
    <message>
        <source>Upkeep on own turns</source>
        <extracomment>Rules: field</extracomment>
        <translation>自ターンで継続処理</translation>
    </message>
    <message>
        <source>Outside rounds. A battler regenerates, and its states tick and count battle turns, as its own turn starts.</source>
        <extracomment>Rules › Upkeep on own turns: help</extracomment>
        <translation>ラウンド制以外用です。自ターンの開始時に再生し、ステートが発動して戦闘ターンを数えます。</translation>
    </message>
    <message>
        <source>Basics</source>
        <extracomment>Rules: group</extracomment>
        <translation>基本</translation>
    </message>
    <message>
        <source>Life pool</source>
        <extracomment>Rules: field</extracomment>
        <translation>ライフのリソース</translation>
    </message>
    <message>
        <source>A battler falls when it is empty.</source>
        <extracomment>Rules › Life pool: help</extracomment>
        <translation>これが空になるとバトラーは戦闘不能になります。</translation>
    </message>
    <message>
        <source>For battlers that name none of their own.</source>
        <extracomment>Rules › Plain attack: help</extracomment>
        <translation>自分で指定していないバトラーに使います。</translation>
    </message>
    <message>
        <source>The skill behind the Guard command.</source>
        <extracomment>Rules › Guard: help</extracomment>
        <translation>防御コマンドで使うスキルです。</translation>
    </message>
    <message>
        <source>For heroes who have none of their own or their class&apos;s.</source>
        <extracomment>Rules › Root menu: help</extracomment>
        <translation>自分にも職業にも指定のないアクターに使います。</translation>
    </message>
    <message>
        <source>Attack, guard, escape</source>
        <extracomment>Rules › Root menu: when blank</extracomment>
        <translation>攻撃、防御、逃げる</translation>
    </message>
    <message>
        <source>Everyone&apos;s traits</source>
        <extracomment>Rules: field</extracomment>
        <translation>全員の特徴</translation>
    </message>
    <message>
        <source>Every battler has these.</source>
        <extracomment>Rules › Everyone&apos;s traits: help</extracomment>
        <translation>すべてのバトラーが持ちます。</translation>
    </message>
    <message>
        <source>Target weight</source>
        <extracomment>Rules: field</extracomment>
        <translation>狙われ率</translation>
    </message>
    <message>
        <source>How likely a is to be drawn as a random target.</source>
        <extracomment>Rules › Target weight: help</extracomment>
        <translation>a がランダムな対象に選ばれやすさです。</translation>
    </message>
    <message>
        <source>AI priorities drawn from</source>
        <extracomment>Rules: field</extracomment>
        <translation>抽選する優先度の幅</translation>
    </message>
    <message>
        <source>Counted down from the highest usable rule&apos;s. With 3, the weights of the top three priorities count 3, 2 and 1 times.</source>
        <extracomment>Rules › AI priorities drawn from: help</extracomment>
        <translation>使える最上位のルールから数えます。3 なら、上位3つの優先度の重みがそれぞれ3倍、2倍、1倍になります。</translation>
    </message>
    <message>
        <source>Random aims are late</source>
        <extracomment>Rules: field</extracomment>
        <translation>対象を発動時に抽選</translation>
    </message>
    <message>
        <source>They are drawn as the action goes off. An action that finds no target is paid for and wasted.</source>
        <extracomment>Rules › Random aims are late: help</extracomment>
        <translation>行動の発動時に抽選します。対象がいなければ、コストだけ払って無駄になります。</translation>
    </message>
    <message>
        <source>Confusion is even</source>
        <extracomment>Rules: field</extracomment>
        <translation>混乱は五分五分</translation>
    </message>
    <message>
        <source>The confused pick a side at even odds, and may hit themselves. The charmed use only their plain attack, and still cover their own side.</source>
        <extracomment>Rules › Confusion is even: help</extracomment>
        <translation>混乱した者は五分五分で陣営を選び、自分も攻撃します。魅了された者は通常攻撃だけを使い、元の味方をかばい続けます。</translation>
    </message>
    <message>
        <source>Actions always finish</source>
        <extracomment>Rules: field</extracomment>
        <translation>行動は必ず完了</translation>
    </message>
    <message>
        <source>A skill that has gone off makes all of its strikes, even if a counter or a reaction fells its user.</source>
        <extracomment>Rules › Actions always finish: help</extracomment>
        <translation>発動したスキルは、反撃やリアクションで使用者が倒れても、すべての攻撃を行います。</translation>
    </message>
    <message>
        <source>Plans are kept</source>
        <extracomment>Rules: field</extracomment>
        <translation>予定を維持</translation>
    </message>
    <message>
        <source>What was chosen before the round goes off, even if its AI rule no longer holds or its hero no longer has it on a menu. Enemies may plan more than they can pay for.</source>
        <extracomment>Rules › Plans are kept: help</extracomment>
        <translation>ラウンド前に選んだ行動は、AI ルールが成立しなくなっても、メニューから消えても発動します。敵キャラは払えない分まで予定できます。</translation>
    </message>
    <message>
        <source>A buff stage is worth</source>
        <extracomment>Rules: field</extracomment>
        <translation>強化1段階の効果</translation>
    </message>
    <message>
        <source>The share of a stat that each stage adds or takes away.</source>
        <extracomment>Rules › A buff stage is worth: help</extracomment>
        <translation>1段階ごとに増減する能力値の割合です。</translation>
    </message>
    <message>
        <source>Most buff stages</source>
        <extracomment>Rules: field</extracomment>
        <translation>強化の最大段階</translation>
    </message>
    <message>
        <source>How far buffs can pile up on one stat, up or down.</source>
        <extracomment>Rules › Most buff stages: help</extracomment>
        <translation>1つの能力値に強化や弱体を重ねられる上限です。</translation>
    </message>
    <message>
        <source>Move range</source>
        <extracomment>Rules: field</extracomment>
        <translation>移動力</translation>
    </message>
    <message>
        <source>How far a battler can walk in one turn on a field.</source>
        <extracomment>Rules › Move range: help</extracomment>
        <translation>フィールドでバトラーが1ターンに歩ける距離です。</translation>
    </message>
    <message>
        <source>Hit chance</source>
        <extracomment>Rules: field</extracomment>
        <translation>命中率</translation>
    </message>
    <message>
        <source>How likely a skill is not to miss. The user is a, and the target b.</source>
        <extracomment>Rules › Hit chance: help</extracomment>
        <translation>スキルがミスしない確率です。使用者は a、対象は b です。</translation>
    </message>
    <message>
        <source>Evade chance</source>
        <extracomment>Rules: field</extracomment>
        <translation>回避率</translation>
    </message>
    <message>
        <source>How likely the target, b, is to dodge a skill that did not miss.</source>
        <extracomment>Rules › Evade chance: help</extracomment>
        <translation>ミスしなかったスキルを対象 b がかわす確率です。</translation>
    </message>
    <message>
        <source>Allies can be missed</source>
        <extracomment>Rules: field</extracomment>
        <translation>味方にもミスする</translation>
    </message>
    <message>
        <source>The hit and evade chances also count for a skill on its user or an ally. Off, only the skill&apos;s own accuracy does.</source>
        <extracomment>Rules › Allies can be missed: help</extracomment>
        <translation>自分や味方へのスキルにも命中率と回避率を適用します。オフならスキルの成功率だけです。</translation>
    </message>
    <message>
        <source>Critical chance</source>
        <extracomment>Rules: field</extracomment>
        <translation>会心率</translation>
    </message>
    <message>
        <source>For skills that can be critical.</source>
        <extracomment>Rules › Critical chance: help</extracomment>
        <translation>会心ありのスキルに使います。</translation>
    </message>
    <message>
        <source>Damage stages</source>
        <extracomment>Rules: field</extracomment>
        <translation>ダメージ計算</translation>
    </message>
    <message>
        <source>Each hit passes through these in order, and is then rounded.</source>
        <extracomment>Rules › Damage stages: help</extracomment>
        <translation>各ヒットはこれらを順に通り、最後に丸められます。</translation>
    </message>
    <message>
        <source>stage</source>
        <extracomment>Rules › Damage stages: one entry</extracomment>
        <translation>計算段階</translation>
    </message>
    <message>
        <source>Stage</source>
        <extracomment>Stage: label</extracomment>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>{name} changes {applies} to {formula}</source>
        <extracomment>Stage: sentence</extracomment>
        <translation>{name} は {applies} を {formula} にする</translation>
    </message>
    <message>
        <source>Shown where a number is explained.</source>
        <extracomment>Stage › Name: help</extracomment>
        <translation>数値の内訳に表示されます。</translation>
    </message>
    <message>
        <source>Applies to</source>
        <extracomment>Stage: field</extracomment>
        <translation>適用先</translation>
    </message>
    <message>
        <source>Other hits skip it.</source>
        <extracomment>Stage › Applies to: help</extracomment>
        <translation>ほかのヒットには適用しません。</translation>
    </message>
    <message>
        <source>damage</source>
        <extracomment>Stage › Applies to: choice</extracomment>
        <translation>ダメージ</translation>
    </message>
    <message>
        <source>healing</source>
        <extracomment>Stage › Applies to: choice</extracomment>
        <translation>回復</translation>
    </message>
    <message>
        <source>damage and healing</source>
        <extracomment>Stage › Applies to: choice</extracomment>
        <translation>ダメージと回復</translation>
    </message>
    <message>
        <source>The amount so far is called value.</source>
        <extracomment>Stage › Formula: help</extracomment>
        <translation>ここまでの量は value です。</translation>
    </message>
    <message>
        <source>Timed presses</source>
        <extracomment>Rules: field</extracomment>
        <translation>タイミング入力</translation>
    </message>
    <message>
        <source>Off, every Timed press step takes the fixed result, for players and bots alike.</source>
        <extracomment>Rules › Timed presses: help</extracomment>
        <translation>オフなら、プレイヤーもボットも、すべてのタイミング入力が固定の結果になります。</translation>
    </message>
    <message>
        <source>Fixed result</source>
        <extracomment>Rules: field</extracomment>
        <translation>固定の結果</translation>
    </message>
    <message>
        <source>What a timed press counts as for a player who has turned them off.</source>
        <extracomment>Rules › Fixed result: help</extracomment>
        <translation>タイミング入力をオフにしたプレイヤーの結果です。</translation>
    </message>
    <message>
        <source>Escape chance</source>
        <extracomment>Rules: field</extracomment>
        <translation>逃走成功率</translation>
    </message>
    <message>
        <source>Each failed try adds one to escapeTries.</source>
        <extracomment>Rules › Escape chance: help</extracomment>
        <translation>失敗するたびに escapeTries が 1 増えます。</translation>
    </message>
    <message>
        <source>What the hero a gains. The fallen enemies&apos; total is called value.</source>
        <extracomment>Rules › Experience: help</extracomment>
        <translation>アクター a が得る量です。倒した敵キャラの合計は value です。</translation>
    </message>
    <message>
        <source>Events before the ending</source>
        <extracomment>Rules: field</extracomment>
        <translation>決着前にイベント</translation>
    </message>
    <message>
        <source>Events may answer a last blow before the ending is tested.</source>
        <extracomment>Rules › Events before the ending: help</extracomment>
        <translation>決着を判定する前に、イベントが最後の一撃に反応できます。</translation>
    </message>
    <message>
        <source>If both sides fall</source>
        <extracomment>Rules: field</extracomment>
        <translation>相打ちの場合</translation>
    </message>
    <message>
        <source>The result when the last hero and the last enemy fall together.</source>
        <extracomment>Rules › If both sides fall: help</extracomment>
        <translation>最後のアクターと最後の敵キャラが同時に倒れたときの結果です。</translation>
    </message>
    <message>
        <source>Defeat</source>
        <extracomment>Rules › If both sides fall: choice</extracomment>
        <translation>敗北</translation>
    </message>
    <message>
        <source>Victory</source>
        <extracomment>Rules › If both sides fall: choice</extracomment>
        <translation>勝利</translation>
    </message>
    <message>
        <source>Stalemate after</source>
        <extracomment>Rules: field</extracomment>
        <translation>引き分けまで</translation>
    </message>
    <message>
        <source>A battle that lasts this long ends with no winner.</source>
        <extracomment>Rules › Stalemate after: help</extracomment>
        <translation>これだけ続いた戦闘は、勝者なしで終わります。</translation>
    </message>
    <message>
        <source>Default</source>
        <extracomment>Stat: field</extracomment>
        <translation>既定値</translation>
    </message>
    <message>
        <source>For a battler that sets no value and has no class curve for it.</source>
        <extracomment>Stat › Default: help</extracomment>
        <translation>値の設定も職業の曲線もないバトラーに使います。</translation>
    </message>
    <message>
        <source>Traits and buffs never take it lower.</source>
        <extracomment>Stat › Least: help</extracomment>
        <translation>特徴や強化でもこれより下がりません。</translation>
    </message>
    <message>
        <source>Traits and buffs never take it higher.</source>
        <extracomment>Stat › Most: help</extracomment>
        <translation>特徴や強化でもこれより上がりません。</translation>
    </message>
    <message>
        <source>Most for heroes</source>
        <extracomment>Stat: field</extracomment>
        <translation>アクターの上限</translation>
    </message>
    <message>
        <source>A lower limit that only heroes have; 0 for none.</source>
        <extracomment>Stat › Most for heroes: help</extracomment>
        <translation>アクターだけに適用する低めの上限です。0 ならなしです。</translation>
    </message>
    <message>
        <source>Whole number</source>
        <extracomment>Stat: field</extracomment>
        <translation>整数</translation>
    </message>
    <message>
        <source>Rounds the final value.</source>
        <extracomment>Stat › Whole number: help</extracomment>
        <translation>最終的な値を丸めます。</translation>
    </message>
    <message>
        <source>Maximum</source>
        <extracomment>Pool: field</extracomment>
        <translation>最大値</translation>
    </message>
    <message>
        <source>The most that it can hold: a number, or a formula such as a.mhp.</source>
        <extracomment>Pool › Maximum: help</extracomment>
        <translation>保持できる最大量です。数値か、a.mhp などの計算式です。</translation>
    </message>
    <message>
        <source>At the start of a battle, unless it lasts from the one before.</source>
        <extracomment>Pool › Starts at: help</extracomment>
        <translation>前の戦闘から持ち越さない場合の、戦闘開始時の値です。</translation>
    </message>
    <message>
        <source>Full</source>
        <extracomment>Pool › Starts at: when blank</extracomment>
        <translation>満タン</translation>
    </message>
    <message>
        <source>Regeneration</source>
        <extracomment>Pool: field</extracomment>
        <translation>再生</translation>
    </message>
    <message>
        <source>Gained at the end of each battle turn.</source>
        <extracomment>Pool › Regeneration: help</extracomment>
        <translation>戦闘ターンの終了ごとに増える量です。</translation>
    </message>
    <message>
        <source>Gain when hit</source>
        <extracomment>Pool: field</extracomment>
        <translation>被弾時の増加</translation>
    </message>
    <message>
        <source>Gained by a on losing life to b, such as damage / 10.</source>
        <extracomment>Pool › Gain when hit: help</extracomment>
        <translation>a が b の攻撃でライフを失ったときに増える量です。例: damage / 10</translation>
    </message>
    <message>
        <source>Lasts between battles</source>
        <extracomment>Pool: field</extracomment>
        <translation>戦闘後も持ち越す</translation>
    </message>
    <message>
        <source>The party takes it along as it stands.</source>
        <extracomment>Pool › Lasts between battles: help</extracomment>
        <translation>パーティがそのままの値で持ち越します。</translation>
    </message>
    <message>
        <source>What its gauge is filled with on the stage.</source>
        <extracomment>Pool › Colour: help</extracomment>
        <translation>ステージでのゲージの色です。</translation>
    </message>
    <message>
        <source>Shown</source>
        <extracomment>Pool: field</extracomment>
        <translation>表示する</translation>
    </message>
    <message>
        <source>Has a gauge in the party&apos;s window.</source>
        <extracomment>Pool › Shown: help</extracomment>
        <translation>パーティのウィンドウにゲージを出します。</translation>
    </message>
    <message>
        <source>Holds</source>
        <extracomment>Variable: field</extracomment>
        <translation>内容</translation>
    </message>
    <message>
        <source>A timer counts down on the battle&apos;s clock.</source>
        <extracomment>Variable › Holds: help</extracomment>
        <translation>タイマーは戦闘の時計でカウントダウンします。</translation>
    </message>
    <message>
        <source>A number</source>
        <extracomment>Variable › Holds: choice</extracomment>
        <translation>数値</translation>
    </message>
    <message>
        <source>A battler</source>
        <extracomment>Variable › Holds: choice</extracomment>
        <translation>バトラー</translation>
    </message>
    <message>
        <source>A timer</source>
        <extracomment>Variable › Holds: choice</extracomment>
        <translation>タイマー</translation>
    </message>
    <message>
        <source>Belongs to</source>
        <extracomment>Variable: field</extracomment>
        <translation>所属</translation>
    </message>
    <message>
        <source>The game&apos;s is handed on after a battle. Formulas read v.name, or a.name if each battler has one.</source>
        <extracomment>Variable › Belongs to: help</extracomment>
        <translation>ゲームの変数は戦闘後も引き継がれます。計算式では v.名前、バトラーごとなら a.名前 で参照します。</translation>
    </message>
    <message>
        <source>The battle</source>
        <extracomment>Variable › Belongs to: choice</extracomment>
        <translation>戦闘</translation>
    </message>
    <message>
        <source>The game</source>
        <extracomment>Variable › Belongs to: choice</extracomment>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Each battler</source>
        <extracomment>Variable › Belongs to: choice</extracomment>
        <translation>バトラーごと</translation>
    </message>
    <message>
        <source>The number that it holds until a step sets it.</source>
        <extracomment>Variable › Starts at: help</extracomment>
        <translation>ステップで設定されるまでの数値です。</translation>
    </message>
    <message>
        <source>Starts on</source>
        <extracomment>Variable: field</extracomment>
        <translation>最初からオン</translation>
    </message>
    <message>
        <source>Whether the switch is on until a step sets it.</source>
        <extracomment>Variable › Starts on: help</extracomment>
        <translation>ステップで設定されるまで、スイッチがオンかどうかです。</translation>
    </message>
    <message>
        <source>The stage shows it while it runs.</source>
        <extracomment>Variable › Shown: help</extracomment>
        <translation>作動中はステージに表示します。</translation>
    </message>
    <message>
        <source>Widgets</source>
        <extracomment>Screen: group</extracomment>
        <translation>ウィジェット</translation>
    </message>
    <message>
        <source>From back to front. The command menu, messages and endings always lie over the rest.</source>
        <extracomment>Screen › Widgets: help</extracomment>
        <translation>奥から手前の順です。コマンドメニュー、メッセージ、結末は常に最前面です。</translation>
    </message>
    <message>
        <source>widget</source>
        <extracomment>Screen › Widgets: one entry</extracomment>
        <translation>ウィジェット</translation>
    </message>
    <message>
        <source>Widget</source>
        <extracomment>Widget: label</extracomment>
        <translation>ウィジェット</translation>
    </message>
    <message>
        <source>Command menu</source>
        <extracomment>Command menu: label</extracomment>
        <translation>コマンドメニュー</translation>
    </message>
    <message>
        <source>The hero&apos;s commands, and then the targets.</source>
        <extracomment>Command menu: help</extracomment>
        <translation>アクターのコマンドと、続いて対象を表示します。</translation>
    </message>
    <message>
        <source>Choosing</source>
        <extracomment>Command menu: group</extracomment>
        <translation>選択</translation>
    </message>
    <message>
        <source>1 is a list. More make a grid, filled across.</source>
        <extracomment>Command menu › Columns: help</extracomment>
        <translation>1 ならリストです。2 以上なら横方向に埋まる格子になります。</translation>
    </message>
    <message>
        <source>Row height</source>
        <extracomment>Command menu: field</extracomment>
        <translation>行の高さ</translation>
    </message>
    <message>
        <source>A row is no higher than this.</source>
        <extracomment>Command menu › Row height: help</extracomment>
        <translation>行はこれより高くなりません。</translation>
    </message>
    <message>
        <source>Tightest row</source>
        <extracomment>Command menu: field</extracomment>
        <translation>行の最小の高さ</translation>
    </message>
    <message>
        <source>Rows close up to this height before the list scrolls.</source>
        <extracomment>Command menu › Tightest row: help</extracomment>
        <translation>スクロールする前に、行をこの高さまで詰めます。</translation>
    </message>
    <message>
        <source>Spills over</source>
        <extracomment>Command menu: field</extracomment>
        <translation>2列目を使う</translation>
    </message>
    <message>
        <source>A list takes a second column before it scrolls, if its lines are short enough.</source>
        <extracomment>Command menu › Spills over: help</extracomment>
        <translation>行が十分短ければ、スクロールする前に2列目を使います。</translation>
    </message>
    <message>
        <source>Fits its lines</source>
        <extracomment>Command menu: field</extracomment>
        <translation>行数に合わせる</translation>
    </message>
    <message>
        <source>A short menu has a shorter window.</source>
        <extracomment>Command menu › Fits its lines: help</extracomment>
        <translation>短いメニューはウィンドウも短くなります。</translation>
    </message>
    <message>
        <source>Beside the hero</source>
        <extracomment>Command menu: field</extracomment>
        <translation>アクターの横</translation>
    </message>
    <message>
        <source>It opens next to whoever is choosing, at the size of its box.</source>
        <extracomment>Command menu › Beside the hero: help</extracomment>
        <translation>選択中の者の横に、枠の大きさで開きます。</translation>
    </message>
    <message>
        <source>Has a heading</source>
        <extracomment>Command menu: field</extracomment>
        <translation>見出しあり</translation>
    </message>
    <message>
        <source>A submenu shows its name, and the pool that pays for it.</source>
        <extracomment>Command menu › Has a heading: help</extracomment>
        <translation>サブメニューに、その名前と消費するリソースを表示します。</translation>
    </message>
    <message>
        <source>Has a window</source>
        <extracomment>Command menu: field</extracomment>
        <translation>ウィンドウあり</translation>
    </message>
    <message>
        <source>Otherwise the lines lie on what is behind.</source>
        <extracomment>Command menu › Has a window: help</extracomment>
        <translation>オフなら、行は背後のものの上に直接描かれます。</translation>
    </message>
    <message>
        <source>Shows</source>
        <extracomment>Command menu: field</extracomment>
        <translation>表示</translation>
    </message>
    <message>
        <source>The moments at which it is on the screen.</source>
        <extracomment>Command menu › Shows: help</extracomment>
        <translation>画面に表示するタイミングです。</translation>
    </message>
    <message>
        <source>While a command is chosen</source>
        <extracomment>Command menu › Shows: choice</extracomment>
        <translation>コマンド選択中</translation>
    </message>
    <message>
        <source>While no command is chosen</source>
        <extracomment>Command menu › Shows: choice</extracomment>
        <translation>コマンド選択中以外</translation>
    </message>
    <message>
        <source>While a target is chosen</source>
        <extracomment>Command menu › Shows: choice</extracomment>
        <translation>対象の選択中</translation>
    </message>
    <message>
        <source>While its battler acts</source>
        <extracomment>Command menu › Shows: choice</extracomment>
        <translation>そのバトラーの行動中</translation>
    </message>
    <message>
        <source>While its battler stands</source>
        <extracomment>Command menu › Shows: choice</extracomment>
        <translation>そのバトラーの生存中</translation>
    </message>
    <message>
        <source>While its battler is fallen</source>
        <extracomment>Command menu › Shows: choice</extracomment>
        <translation>そのバトラーの戦闘不能中</translation>
    </message>
    <message>
        <source>While its battler is at 25% or less</source>
        <extracomment>Command menu › Shows: choice</extracomment>
        <translation>そのバトラーが25%以下の間</translation>
    </message>
    <message>
        <source>A formula that must also hold, such as v.combo &gt; 1.</source>
        <extracomment>Command menu › Only when: help</extracomment>
        <translation>あわせて成立する必要のある計算式です。例: v.combo &gt; 1</translation>
    </message>
    <message>
        <source>Left</source>
        <extracomment>Command menu: field</extracomment>
        <translation>左</translation>
    </message>
    <message>
        <source>From the left of the screen, or of its panel.</source>
        <extracomment>Command menu › Left: help</extracomment>
        <translation>画面またはパネルの左からの位置です。</translation>
    </message>
    <message>
        <source>Top</source>
        <extracomment>Command menu: field</extracomment>
        <translation>上</translation>
    </message>
    <message>
        <source>From the top of the screen, or of its panel.</source>
        <extracomment>Command menu › Top: help</extracomment>
        <translation>画面またはパネルの上からの位置です。</translation>
    </message>
    <message>
        <source>How wide its box is.</source>
        <extracomment>Command menu › Width: help</extracomment>
        <translation>枠の幅です。</translation>
    </message>
    <message>
        <source>How high its box is.</source>
        <extracomment>Command menu › Height: help</extracomment>
        <translation>枠の高さです。</translation>
    </message>
    <message>
        <source>Across, keeps to</source>
        <extracomment>Command menu: field</extracomment>
        <translation>横の基準</translation>
    </message>
    <message>
        <source>What it stays with on a wider screen or panel. With both sides, it stretches.</source>
        <extracomment>Command menu › Across, keeps to: help</extracomment>
        <translation>画面やパネルが広いときに寄せる側です。両端なら伸びます。</translation>
    </message>
    <message>
        <source>The left</source>
        <extracomment>Command menu › Across, keeps to: choice</extracomment>
        <translation>左</translation>
    </message>
    <message>
        <source>The centre</source>
        <extracomment>Command menu › Across, keeps to: choice</extracomment>
        <translation>中央</translation>
    </message>
    <message>
        <source>The right</source>
        <extracomment>Command menu › Across, keeps to: choice</extracomment>
        <translation>右</translation>
    </message>
    <message>
        <source>Both sides</source>
        <extracomment>Command menu › Across, keeps to: choice</extracomment>
        <translation>両端</translation>
    </message>
    <message>
        <source>Shares of the width</source>
        <extracomment>Command menu › Across, keeps to: choice</extracomment>
        <translation>幅の割合</translation>
    </message>
    <message>
        <source>Left edge&apos;s share</source>
        <extracomment>Command menu: field</extracomment>
        <translation>左端の割合</translation>
    </message>
    <message>
        <source>How much of any extra width its left edge moves by.</source>
        <extracomment>Command menu › Left edge&apos;s share: help</extracomment>
        <translation>増えた幅のうち、左端が動く割合です。</translation>
    </message>
    <message>
        <source>Right edge&apos;s share</source>
        <extracomment>Command menu: field</extracomment>
        <translation>右端の割合</translation>
    </message>
    <message>
        <source>How much of any extra width its right edge moves by.</source>
        <extracomment>Command menu › Right edge&apos;s share: help</extracomment>
        <translation>増えた幅のうち、右端が動く割合です。</translation>
    </message>
    <message>
        <source>Down, keeps to</source>
        <extracomment>Command menu: field</extracomment>
        <translation>縦の基準</translation>
    </message>
    <message>
        <source>What it stays with on a taller screen or panel. With both, it stretches.</source>
        <extracomment>Command menu › Down, keeps to: help</extracomment>
        <translation>画面やパネルが高いときに寄せる側です。両方なら伸びます。</translation>
    </message>
    <message>
        <source>The top</source>
        <extracomment>Command menu › Down, keeps to: choice</extracomment>
        <translation>上</translation>
    </message>
    <message>
        <source>The middle</source>
        <extracomment>Command menu › Down, keeps to: choice</extracomment>
        <translation>中央</translation>
    </message>
    <message>
        <source>The bottom</source>
        <extracomment>Command menu › Down, keeps to: choice</extracomment>
        <translation>下</translation>
    </message>
    <message>
        <source>Both</source>
        <extracomment>Command menu › Down, keeps to: choice</extracomment>
        <translation>両方</translation>
    </message>
    <message>
        <source>Gives way</source>
        <extracomment>Command menu: field</extracomment>
        <translation>場所を譲る</translation>
    </message>
    <message>
        <source>Makes room for what comes before it in the list. Panels, menus and messages do so only for the turn bar.</source>
        <extracomment>Command menu › Gives way: help</extracomment>
        <translation>リストで前にあるものに場所を譲ります。パネル、メニュー、メッセージはターンバーにだけ譲ります。</translation>
    </message>
    <message>
        <source>Keeps away by</source>
        <extracomment>Command menu: field</extracomment>
        <translation>空ける間隔</translation>
    </message>
    <message>
        <source>The space that it leaves when it gives way.</source>
        <extracomment>Command menu › Keeps away by: help</extracomment>
        <translation>場所を譲るときに空ける間隔です。</translation>
    </message>
    <message>
        <source>What the editor&apos;s list calls it. Players never see it.</source>
        <extracomment>Command menu › Label: help</extracomment>
        <translation>エディターの一覧での名前です。プレイヤーには見えません。</translation>
    </message>
    <message>
        <source>A panel for each hero.</source>
        <extracomment>Party: help</extracomment>
        <translation>アクターごとのパネルです。</translation>
    </message>
    <message>
        <source>Repeated in</source>
        <extracomment>Party: field</extracomment>
        <translation>並べ方</translation>
    </message>
    <message>
        <source>How the panels are laid out.</source>
        <extracomment>Party › Repeated in: help</extracomment>
        <translation>パネルの並べ方です。</translation>
    </message>
    <message>
        <source>A column</source>
        <extracomment>Party › Repeated in: choice</extracomment>
        <translation>縦一列</translation>
    </message>
    <message>
        <source>A row</source>
        <extracomment>Party › Repeated in: choice</extracomment>
        <translation>横一列</translation>
    </message>
    <message>
        <source>A grid</source>
        <extracomment>Party › Repeated in: choice</extracomment>
        <translation>格子</translation>
    </message>
    <message>
        <source>Over each battler</source>
        <extracomment>Party › Repeated in: choice</extracomment>
        <translation>各バトラーの上</translation>
    </message>
    <message>
        <source>Under each battler</source>
        <extracomment>Party › Repeated in: choice</extracomment>
        <translation>各バトラーの下</translation>
    </message>
    <message>
        <source>The grid is filled down, and then across.</source>
        <extracomment>Party › Columns: help</extracomment>
        <translation>格子は縦に、次に横に埋まります。</translation>
    </message>
    <message>
        <source>Room for</source>
        <extracomment>Party: field</extracomment>
        <translation>確保する数</translation>
    </message>
    <message>
        <source>With fewer battlers than this, the panels grow no larger.</source>
        <extracomment>Party › Room for: help</extracomment>
        <translation>バトラーがこれより少なくても、パネルは大きくなりません。</translation>
    </message>
    <message>
        <source>panels</source>
        <extracomment>Party › Room for: unit</extracomment>
        <translation>パネル</translation>
    </message>
    <message>
        <source>At most</source>
        <extracomment>Party: field</extracomment>
        <translation>最大</translation>
    </message>
    <message>
        <source>More heroes scroll. More enemies are given as a count.</source>
        <extracomment>Party › At most: help</extracomment>
        <translation>超えたアクターはスクロールし、敵キャラは数で示します。</translation>
    </message>
    <message>
        <source>One window lies behind all the panels.</source>
        <extracomment>Party › Has a window: help</extracomment>
        <translation>全パネルの背後にウィンドウを1つ置きます。</translation>
    </message>
    <message>
        <source>Parts</source>
        <extracomment>Party: field</extracomment>
        <translation>パーツ</translation>
    </message>
    <message>
        <source>What one panel holds, from back to front. In formulas, a is its battler.</source>
        <extracomment>Party › Parts: help</extracomment>
        <translation>1つのパネルの中身です。奥から手前の順です。計算式の a はそのバトラーです。</translation>
    </message>
    <message>
        <source>part</source>
        <extracomment>Party › Parts: one entry</extracomment>
        <translation>パーツ</translation>
    </message>
    <message>
        <source>Part</source>
        <extracomment>Part: label</extracomment>
        <translation>パーツ</translation>
    </message>
    <message>
        <source>Words, names and numbers.</source>
        <extracomment>Text: help</extracomment>
        <translation>文字、名前、数値です。</translation>
    </message>
    <message>
        <source>{a} is its battler&apos;s name, and any other formula in braces is its value.</source>
        <extracomment>Text › Text: help</extracomment>
        <translation>{a} はそのバトラーの名前に、波かっこ内のほかの計算式はその値になります。</translation>
    </message>
    <message>
        <source>Adds its next move</source>
        <extracomment>Text: field</extracomment>
        <translation>次の行動を付ける</translation>
    </message>
    <message>
        <source>For an enemy with a rotation, what it will do next follows the text. For anyone else, nothing shows.</source>
        <extracomment>Text › Adds its next move: help</extracomment>
        <translation>ローテーションのある敵キャラでは、次の行動をテキストのあとに表示します。ほかの者には何も出ません。</translation>
    </message>
    <message>
        <source>Text size</source>
        <extracomment>Text: field</extracomment>
        <translation>文字サイズ</translation>
    </message>
    <message>
        <source>0 takes the skin&apos;s.</source>
        <extracomment>Text › Text size: help</extracomment>
        <translation>0 ならスキンの値です。</translation>
    </message>
    <message>
        <source>Bold</source>
        <extracomment>Text: field</extracomment>
        <translation>太字</translation>
    </message>
    <message>
        <source>Uses the font&apos;s heavier weight, if it has one.</source>
        <extracomment>Text › Bold: help</extracomment>
        <translation>フォントに太いウェイトがあれば使います。</translation>
    </message>
    <message>
        <source>Aligned</source>
        <extracomment>Text: field</extracomment>
        <translation>揃え</translation>
    </message>
    <message>
        <source>Where the text lies in its box.</source>
        <extracomment>Text › Aligned: help</extracomment>
        <translation>枠の中でのテキストの位置です。</translation>
    </message>
    <message>
        <source>Centre</source>
        <extracomment>Text › Aligned: choice</extracomment>
        <translation>中央</translation>
    </message>
    <message>
        <source>Right</source>
        <extracomment>Text › Aligned: choice</extracomment>
        <translation>右</translation>
    </message>
    <message>
        <source>One of the skin&apos;s colours, or its own.</source>
        <extracomment>Text › Colour: help</extracomment>
        <translation>スキンの色のどれか、または固有の色です。</translation>
    </message>
    <message>
        <source>Dim</source>
        <extracomment>Text › Colour: choice</extracomment>
        <translation>控えめ</translation>
    </message>
    <message>
        <source>Accent</source>
        <extracomment>Text › Colour: choice</extracomment>
        <translation>アクセント</translation>
    </message>
    <message>
        <source>Good news</source>
        <extracomment>Text › Colour: choice</extracomment>
        <translation>良い知らせ</translation>
    </message>
    <message>
        <source>Bad news</source>
        <extracomment>Text › Colour: choice</extracomment>
        <translation>悪い知らせ</translation>
    </message>
    <message>
        <source>Marks acting and fallen</source>
        <extracomment>Text › Colour: choice</extracomment>
        <translation>行動中と戦闘不能を示す</translation>
    </message>
    <message>
        <source>Marks low life</source>
        <extracomment>Text › Colour: choice</extracomment>
        <translation>瀕死を示す</translation>
    </message>
    <message>
        <source>Own colour</source>
        <extracomment>Text: field</extracomment>
        <translation>固有の色</translation>
    </message>
    <message>
        <source>What its letters are filled with.</source>
        <extracomment>Text › Own colour: help</extracomment>
        <translation>文字の塗りの色です。</translation>
    </message>
    <message>
        <source>Outlined</source>
        <extracomment>Text: field</extracomment>
        <translation>縁取り</translation>
    </message>
    <message>
        <source>So that it reads over any picture.</source>
        <extracomment>Text › Outlined: help</extracomment>
        <translation>どんな絵の上でも読めるようにします。</translation>
    </message>
    <message>
        <source>Wraps</source>
        <extracomment>Text: field</extracomment>
        <translation>折り返す</translation>
    </message>
    <message>
        <source>Takes several lines, from the top of its box.</source>
        <extracomment>Text › Wraps: help</extracomment>
        <translation>枠の上端から複数行で表示します。</translation>
    </message>
    <message>
        <source>Battler</source>
        <extracomment>Text: field</extracomment>
        <translation>バトラー</translation>
    </message>
    <message>
        <source>Who it is about, and who a is in its formulas. The boss is the enemy with the most life when full.</source>
        <extracomment>Text › Battler: help</extracomment>
        <translation>誰についての表示かで、計算式の a になります。ボスとは最大ライフが最も多い敵キャラです。</translation>
    </message>
    <message>
        <source>Its panel&apos;s, or whoever acts</source>
        <extracomment>Text › Battler: choice</extracomment>
        <translation>パネルの者か行動中の者</translation>
    </message>
    <message>
        <source>The target</source>
        <extracomment>Text › Battler: choice</extracomment>
        <translation>対象</translation>
    </message>
    <message>
        <source>The boss</source>
        <extracomment>Text › Battler: choice</extracomment>
        <translation>ボス</translation>
    </message>
    <message>
        <source>The first hero</source>
        <extracomment>Text › Battler: choice</extracomment>
        <translation>先頭のアクター</translation>
    </message>
    <message>
        <source>Gauge</source>
        <extracomment>Gauge: label</extracomment>
        <translation>ゲージ</translation>
    </message>
    <message>
        <source>A bar that fills.</source>
        <extracomment>Gauge: help</extracomment>
        <translation>量に応じて伸びるバーです。</translation>
    </message>
    <message>
        <source>Measures</source>
        <extracomment>Gauge: field</extracomment>
        <translation>表す値</translation>
    </message>
    <message>
        <source>What fills it.</source>
        <extracomment>Gauge › Measures: help</extracomment>
        <translation>ゲージが表すものです。</translation>
    </message>
    <message>
        <source>A pool</source>
        <extracomment>Gauge › Measures: choice</extracomment>
        <translation>リソース</translation>
    </message>
    <message>
        <source>The turn gauge</source>
        <extracomment>Gauge › Measures: choice</extracomment>
        <translation>ターンゲージ</translation>
    </message>
    <message>
        <source>The gauge takes this pool&apos;s colour.</source>
        <extracomment>Gauge › Pool: help</extracomment>
        <translation>ゲージはこのリソースの色になります。</translation>
    </message>
    <message>
        <source>A formula for how much there is.</source>
        <extracomment>Gauge › Value: help</extracomment>
        <translation>現在の量の計算式です。</translation>
    </message>
    <message>
        <source>Full at</source>
        <extracomment>Gauge: field</extracomment>
        <translation>満タンの値</translation>
    </message>
    <message>
        <source>A formula for the value that fills it.</source>
        <extracomment>Gauge › Full at: help</extracomment>
        <translation>満タンになる値の計算式です。</translation>
    </message>
    <message>
        <source>What the bar is filled with.</source>
        <extracomment>Gauge › Colour: help</extracomment>
        <translation>バーの色です。</translation>
    </message>
    <message>
        <source>A gauge for each pool that is shown, with its name and value.</source>
        <extracomment>Pools: help</extracomment>
        <translation>表示するリソースごとに、名前と値の付いたゲージを出します。</translation>
    </message>
    <message>
        <source>Life comes first, and then the others in their order.</source>
        <extracomment>Pools › Pools: help</extracomment>
        <translation>ライフが先頭で、ほかは順番どおりです。</translation>
    </message>
    <message>
        <source>Life alone</source>
        <extracomment>Pools › Pools: choice</extracomment>
        <translation>ライフのみ</translation>
    </message>
    <message>
        <source>All but life</source>
        <extracomment>Pools › Pools: choice</extracomment>
        <translation>ライフ以外</translation>
    </message>
    <message>
        <source>Laid out</source>
        <extracomment>Pools: field</extracomment>
        <translation>並べ方</translation>
    </message>
    <message>
        <source>Side by side, or one under another.</source>
        <extracomment>Pools › Laid out: help</extracomment>
        <translation>横に並べるか、縦に並べるかです。</translation>
    </message>
    <message>
        <source>Further pools are left out.</source>
        <extracomment>Pools › At most: help</extracomment>
        <translation>それ以上のリソースは省かれます。</translation>
    </message>
    <message>
        <source>pools</source>
        <extracomment>Pools › At most: unit</extracomment>
        <translation>個</translation>
    </message>
    <message>
        <source>Names and values</source>
        <extracomment>Pools: field</extracomment>
        <translation>名前と値</translation>
    </message>
    <message>
        <source>Otherwise there are only the bars.</source>
        <extracomment>Pools › Names and values: help</extracomment>
        <translation>オフならバーだけです。</translation>
    </message>
    <message>
        <source>Spacing</source>
        <extracomment>Pools: field</extracomment>
        <translation>間隔</translation>
    </message>
    <message>
        <source>The gap between two gauges.</source>
        <extracomment>Pools › Spacing: help</extracomment>
        <translation>ゲージどうしの間隔です。</translation>
    </message>
    <message>
        <source>Narrowest</source>
        <extracomment>Pools: field</extracomment>
        <translation>最小幅</translation>
    </message>
    <message>
        <source>Pools are left out until each has this much room, with its gap.</source>
        <extracomment>Pools › Narrowest: help</extracomment>
        <translation>間隔込みでこの幅を確保できるまで、リソースを省きます。</translation>
    </message>
    <message>
        <source>Widest</source>
        <extracomment>Pools: field</extracomment>
        <translation>最大幅</translation>
    </message>
    <message>
        <source>No pool takes more room, with its gap. 0 is no limit.</source>
        <extracomment>Pools › Widest: help</extracomment>
        <translation>間隔込みでこれより広くなりません。0 なら無制限です。</translation>
    </message>
    <message>
        <source>Life&apos;s width</source>
        <extracomment>Pools: field</extracomment>
        <translation>ライフの幅</translation>
    </message>
    <message>
        <source>Life is this many times as wide as another.</source>
        <extracomment>Pools › Life&apos;s width: help</extracomment>
        <translation>ライフはほかのリソースのこの倍数の幅になります。</translation>
    </message>
    <message>
        <source>With the turn gauge</source>
        <extracomment>Pools: field</extracomment>
        <translation>ターンゲージも表示</translation>
    </message>
    <message>
        <source>It comes last, under the turn systems that have one.</source>
        <extracomment>Pools › With the turn gauge: help</extracomment>
        <translation>ゲージのあるターン方式で、最後に表示します。</translation>
    </message>
    <message>
        <source>A row of icons for states and buffs.</source>
        <extracomment>States: help</extracomment>
        <translation>ステートと強化のアイコンの列です。</translation>
    </message>
    <message>
        <source>Where the icons lie in their box.</source>
        <extracomment>States › Aligned: help</extracomment>
        <translation>枠の中でのアイコンの位置です。</translation>
    </message>
    <message>
        <source>A battler&apos;s portrait. From the front, hits on a hero land on it.</source>
        <extracomment>Face: help</extracomment>
        <translation>バトラーの顔です。フロントビューでは、アクターへのヒットがここに出ます。</translation>
    </message>
    <message>
        <source>For a face that is a sheet: a formula for the cell, from 1, such as a.lifeRate &lt; 0.25 ? 2 : 1.</source>
        <extracomment>Face › Cell: help</extracomment>
        <translation>顔がシートの場合の、セル番号（1 から）の計算式です。例: a.lifeRate &lt; 0.25 ? 2 : 1</translation>
    </message>
    <message>
        <source>Framed</source>
        <extracomment>Face: field</extracomment>
        <translation>枠あり</translation>
    </message>
    <message>
        <source>The frame lights up while the hero chooses.</source>
        <extracomment>Face › Framed: help</extracomment>
        <translation>アクターの選択中は枠が光ります。</translation>
    </message>
    <message>
        <source>An image, or one cell of a sheet.</source>
        <extracomment>Picture: help</extracomment>
        <translation>画像、またはシートの1セルです。</translation>
    </message>
    <message>
        <source>A picture or a sheet from the project&apos;s assets.</source>
        <extracomment>Picture › Image: help</extracomment>
        <translation>プロジェクトの素材にある絵かシートです。</translation>
    </message>
    <message>
        <source>For a sheet: a formula for the cell, from 1.</source>
        <extracomment>Picture › Cell: help</extracomment>
        <translation>シートの場合の、セル番号（1 から）の計算式です。</translation>
    </message>
    <message>
        <source>Its idle pose</source>
        <extracomment>Picture › Cell: when blank</extracomment>
        <translation>待機ポーズ</translation>
    </message>
    <message>
        <source>Stretches</source>
        <extracomment>Picture: field</extracomment>
        <translation>引き伸ばす</translation>
    </message>
    <message>
        <source>Fills its box, and does not keep its shape.</source>
        <extracomment>Picture › Stretches: help</extracomment>
        <translation>縦横比を保たず、枠いっぱいにします。</translation>
    </message>
    <message>
        <source>Opacity</source>
        <extracomment>Picture: field</extracomment>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Lower lets what is behind show through.</source>
        <extracomment>Picture › Opacity: help</extracomment>
        <translation>下げると背後が透けます。</translation>
    </message>
    <message>
        <source>Window</source>
        <extracomment>Window: label</extracomment>
        <translation>ウィンドウ</translation>
    </message>
    <message>
        <source>An empty window, to lie behind other parts.</source>
        <extracomment>Window: help</extracomment>
        <translation>ほかのパーツの背後に置く、空のウィンドウです。</translation>
    </message>
    <message>
        <source>Only for</source>
        <extracomment>Party: field</extracomment>
        <translation>表示する条件</translation>
    </message>
    <message>
        <source>A formula that a battler, a, must meet to have a panel.</source>
        <extracomment>Party › Only for: help</extracomment>
        <translation>バトラー a がパネルを持つために満たす計算式です。</translation>
    </message>
    <message>
        <source>Side margin</source>
        <extracomment>Party: field</extracomment>
        <translation>左右の余白</translation>
    </message>
    <message>
        <source>Between the panels and the sides of the box.</source>
        <extracomment>Party › Side margin: help</extracomment>
        <translation>パネルと枠の左右の間です。</translation>
    </message>
    <message>
        <source>Top margin</source>
        <extracomment>Party: field</extracomment>
        <translation>上下の余白</translation>
    </message>
    <message>
        <source>Between the panels and the top and bottom.</source>
        <extracomment>Party › Top margin: help</extracomment>
        <translation>パネルと枠の上下の間です。</translation>
    </message>
    <message>
        <source>Spacing across</source>
        <extracomment>Party: field</extracomment>
        <translation>横の間隔</translation>
    </message>
    <message>
        <source>The gap between two columns of panels.</source>
        <extracomment>Party › Spacing across: help</extracomment>
        <translation>パネルの列どうしの間隔です。</translation>
    </message>
    <message>
        <source>Spacing down</source>
        <extracomment>Party: field</extracomment>
        <translation>縦の間隔</translation>
    </message>
    <message>
        <source>The gap between two rows of panels.</source>
        <extracomment>Party › Spacing down: help</extracomment>
        <translation>パネルの行どうしの間隔です。</translation>
    </message>
    <message>
        <source>Panel&apos;s width</source>
        <extracomment>Party: field</extracomment>
        <translation>パネルの幅</translation>
    </message>
    <message>
        <source>The size that the parts were placed at. Over or under a battler, a panel has this size.</source>
        <extracomment>Party › Panel&apos;s width: help</extracomment>
        <translation>パーツを配置したときの大きさです。バトラーの上下に出すパネルはこの大きさになります。</translation>
    </message>
    <message>
        <source>Panel&apos;s height</source>
        <extracomment>Party: field</extracomment>
        <translation>パネルの高さ</translation>
    </message>
    <message>
        <source>A panel for each enemy that stands.</source>
        <extracomment>Enemies: help</extracomment>
        <translation>生存している敵キャラごとのパネルです。</translation>
    </message>
    <message>
        <source>Turn bar</source>
        <extracomment>Turn bar: label</extracomment>
        <translation>ターンバー</translation>
    </message>
    <message>
        <source>Who acts next.</source>
        <extracomment>Turn bar: help</extracomment>
        <translation>次に誰が行動するかを示します。</translation>
    </message>
    <message>
        <source>The first turn is at the top, or at the left.</source>
        <extracomment>Turn bar › Runs: help</extracomment>
        <translation>最初のターンは上端か左端です。</translation>
    </message>
    <message>
        <source>How many turns it looks ahead, if they fit.</source>
        <extracomment>Turn bar › At most: help</extracomment>
        <translation>収まる範囲で、何ターン先まで表示するかです。</translation>
    </message>
    <message>
        <source>Has names</source>
        <extracomment>Turn bar: field</extracomment>
        <translation>名前あり</translation>
    </message>
    <message>
        <source>Otherwise there are only faces.</source>
        <extracomment>Turn bar › Has names: help</extracomment>
        <translation>オフなら顔だけです。</translation>
    </message>
    <message>
        <source>Panel&apos;s length</source>
        <extracomment>Turn bar: field</extracomment>
        <translation>パネルの長さ</translation>
    </message>
    <message>
        <source>The most that one turn takes of the bar, with its gap.</source>
        <extracomment>Turn bar › Panel&apos;s length: help</extracomment>
        <translation>1ターンがバーで占める最大の長さです。間隔を含みます。</translation>
    </message>
    <message>
        <source>May grow by</source>
        <extracomment>Turn bar: field</extracomment>
        <translation>伸ばせる長さ</translation>
    </message>
    <message>
        <source>The bar is this much longer in a fight whose turns would be cramped.</source>
        <extracomment>Turn bar › May grow by: help</extracomment>
        <translation>ターンが窮屈になる戦闘では、バーがこの分だけ長くなります。</translation>
    </message>
    <message>
        <source>Help line</source>
        <extracomment>Help line: label</extracomment>
        <translation>ヘルプ行</translation>
    </message>
    <message>
        <source>Describes the highlighted command or target.</source>
        <extracomment>Help line: help</extracomment>
        <translation>選択中のコマンドや対象を説明します。</translation>
    </message>
    <message>
        <source>Words</source>
        <extracomment>Help line: group</extracomment>
        <translation>用語</translation>
    </message>
    <message>
        <source>Fits its text</source>
        <extracomment>Help line: field</extracomment>
        <translation>テキストに合わせる</translation>
    </message>
    <message>
        <source>The window is only as large as its text, centred in the box. Otherwise it fills the box.</source>
        <extracomment>Help line › Fits its text: help</extracomment>
        <translation>ウィンドウをテキストの大きさにして枠の中央に置きます。オフなら枠いっぱいです。</translation>
    </message>
    <message>
        <source>Without one, the text is outlined.</source>
        <extracomment>Help line › Has a window: help</extracomment>
        <translation>ウィンドウがなければ、テキストを縁取りします。</translation>
    </message>
    <message>
        <source>Action name</source>
        <extracomment>Action name: label</extracomment>
        <translation>行動名</translation>
    </message>
    <message>
        <source>Names each action, and gives brief notices.</source>
        <extracomment>Action name: help</extracomment>
        <translation>各行動の名前と、短いお知らせを表示します。</translation>
    </message>
    <message>
        <source>Message box</source>
        <extracomment>Message box: label</extracomment>
        <translation>メッセージ枠</translation>
    </message>
    <message>
        <source>Messages and questions. It grows for a long text.</source>
        <extracomment>Message box: help</extracomment>
        <translation>メッセージと質問です。長い文章では広がります。</translation>
    </message>
    <message>
        <source>Face size</source>
        <extracomment>Message box: field</extracomment>
        <translation>顔のサイズ</translation>
    </message>
    <message>
        <source>The side of the speaker&apos;s face. 0 leaves it out.</source>
        <extracomment>Message box › Face size: help</extracomment>
        <translation>話し手の顔の一辺の長さです。0 なら表示しません。</translation>
    </message>
    <message>
        <source>The box of the first running timer. Others go below.</source>
        <extracomment>Timers: help</extracomment>
        <translation>作動中の最初のタイマーの枠です。ほかはその下に並びます。</translation>
    </message>
    <message>
        <source>What a victory brought, centred in the box.</source>
        <extracomment>Spoils: help</extracomment>
        <translation>勝利で得たものを、枠の中央に表示します。</translation>
    </message>
    <message>
        <source>Endings</source>
        <extracomment>Spoils: group</extracomment>
        <translation>結末</translation>
    </message>
    <message>
        <source>Ending title</source>
        <extracomment>Ending title: label</extracomment>
        <translation>結末のタイトル</translation>
    </message>
    <message>
        <source>A band that says how the battle ended.</source>
        <extracomment>Ending title: help</extracomment>
        <translation>戦闘の結果を示す帯です。</translation>
    </message>
    <message>
        <source>Inspector</source>
        <extracomment>Inspector: label</extracomment>
        <translation>情報ウィンドウ</translation>
    </message>
    <message>
        <source>What is known of a battler, when the player asks.</source>
        <extracomment>Inspector: help</extracomment>
        <translation>プレイヤーが調べたときに、バトラーについてわかっていることを表示します。</translation>
    </message>
    <message>
        <source>Arena</source>
        <extracomment>Arena: label</extracomment>
        <translation>戦闘エリア</translation>
    </message>
    <message>
        <source>The room that the windows leave. Heroes line up at its lower right, and a field fills it. On a tall screen, the wide screen&apos;s arena is shrunk into it.</source>
        <extracomment>Arena: help</extracomment>
        <translation>ウィンドウを除いた空間です。アクターは右下に並び、フィールドは全体を埋めます。縦長の画面では、横長の画面の戦闘エリアを縮小して収めます。</translation>
    </message>
    <message>
        <source>The size that it is designed at, usually the stage&apos;s. It is scaled to fit any other.</source>
        <extracomment>Screen › Width: help</extracomment>
        <translation>デザイン時の大きさで、通常はステージと同じです。ほかの大きさには拡大縮小します。</translation>
    </message>
    <message>
        <source>Tall screen</source>
        <extracomment>Screen: field</extracomment>
        <translation>縦長の画面</translation>
    </message>
    <message>
        <source>Takes its place in a window that is taller than wide, such as an upright phone.</source>
        <extracomment>Screen › Tall screen: help</extracomment>
        <translation>縦持ちのスマートフォンなど、縦長のウィンドウで代わりに使います。</translation>
    </message>
    <message>
        <source>The standard one</source>
        <extracomment>Screen › Tall screen: when blank</extracomment>
        <translation>標準のもの</translation>
    </message>
    <message>
        <source>Windows</source>
        <extracomment>Skin: group</extracomment>
        <translation>ウィンドウ</translation>
    </message>
    <message>
        <source>Window image</source>
        <extracomment>Skin: field</extracomment>
        <translation>ウィンドウ画像</translation>
    </message>
    <message>
        <source>Cut into nine slices, so that its corners keep their shape at any size.</source>
        <extracomment>Skin › Window image: help</extracomment>
        <translation>9分割されるので、どの大きさでも四隅の形が保たれます。</translation>
    </message>
    <message>
        <source>Flat colour</source>
        <extracomment>Skin › Window image: when blank</extracomment>
        <translation>単色</translation>
    </message>
    <message>
        <source>Left slice</source>
        <extracomment>Skin: field</extracomment>
        <translation>左の分割位置</translation>
    </message>
    <message>
        <source>This much of that side of the window image keeps its size. The rest stretches.</source>
        <extracomment>Skin › Left slice: help</extracomment>
        <translation>ウィンドウ画像のその辺は、この幅だけ大きさを保ちます。残りは伸縮します。</translation>
    </message>
    <message>
        <source>Top slice</source>
        <extracomment>Skin: field</extracomment>
        <translation>上の分割位置</translation>
    </message>
    <message>
        <source>Right slice</source>
        <extracomment>Skin: field</extracomment>
        <translation>右の分割位置</translation>
    </message>
    <message>
        <source>Bottom slice</source>
        <extracomment>Skin: field</extracomment>
        <translation>下の分割位置</translation>
    </message>
    <message>
        <source>Window colour</source>
        <extracomment>Skin: field</extracomment>
        <translation>ウィンドウカラー</translation>
    </message>
    <message>
        <source>Behind the turn bar&apos;s panels, and behind every window if there is no image.</source>
        <extracomment>Skin › Window colour: help</extracomment>
        <translation>ターンバーのパネルの背景色です。画像がなければ全ウィンドウの背景色にもなります。</translation>
    </message>
    <message>
        <source>Border colour</source>
        <extracomment>Skin: field</extracomment>
        <translation>枠線の色</translation>
    </message>
    <message>
        <source>The line around flat windows, and dividing lines.</source>
        <extracomment>Skin › Border colour: help</extracomment>
        <translation>単色ウィンドウの枠線と、区切り線です。</translation>
    </message>
    <message>
        <source>Border width</source>
        <extracomment>Skin: field</extracomment>
        <translation>枠線の太さ</translation>
    </message>
    <message>
        <source>How thick the line around a flat window is.</source>
        <extracomment>Skin › Border width: help</extracomment>
        <translation>単色ウィンドウの枠線の太さです。</translation>
    </message>
    <message>
        <source>Corner radius</source>
        <extracomment>Skin: field</extracomment>
        <translation>角の半径</translation>
    </message>
    <message>
        <source>How round a flat window&apos;s corners are.</source>
        <extracomment>Skin › Corner radius: help</extracomment>
        <translation>単色ウィンドウの角の丸さです。</translation>
    </message>
    <message>
        <source>Padding</source>
        <extracomment>Skin: field</extracomment>
        <translation>内側の余白</translation>
    </message>
    <message>
        <source>The space between a window&apos;s edge and a list in it.</source>
        <extracomment>Skin › Padding: help</extracomment>
        <translation>ウィンドウの端と中のリストの間隔です。</translation>
    </message>
    <message>
        <source>Font</source>
        <extracomment>Skin: field</extracomment>
        <translation>フォント</translation>
    </message>
    <message>
        <source>A font file, or an image that has been set up as a bitmap font.</source>
        <extracomment>Skin › Font: help</extracomment>
        <translation>フォントファイル、またはビットマップフォントに設定した画像です。</translation>
    </message>
    <message>
        <source>For menus. Smaller labels, arrows and margins are in proportion to it.</source>
        <extracomment>Skin › Text size: help</extracomment>
        <translation>メニュー用です。小さなラベル、矢印、余白はこれに比例します。</translation>
    </message>
    <message>
        <source>Title font</source>
        <extracomment>Skin: field</extracomment>
        <translation>タイトルのフォント</translation>
    </message>
    <message>
        <source>For an action&apos;s name, and titles such as “Victory”.</source>
        <extracomment>Skin › Title font: help</extracomment>
        <translation>行動名と、「勝利」などのタイトルに使います。</translation>
    </message>
    <message>
        <source>The same</source>
        <extracomment>Skin › Title font: when blank</extracomment>
        <translation>同じもの</translation>
    </message>
    <message>
        <source>Title size</source>
        <extracomment>Skin: field</extracomment>
        <translation>タイトルのサイズ</translation>
    </message>
    <message>
        <source>For the title over the spoils. Other endings follow it.</source>
        <extracomment>Skin › Title size: help</extracomment>
        <translation>報酬の上のタイトル用です。ほかの結末もこれに従います。</translation>
    </message>
    <message>
        <source>Number font</source>
        <extracomment>Skin: field</extracomment>
        <translation>数字のフォント</translation>
    </message>
    <message>
        <source>For the numbers that float from a battler.</source>
        <extracomment>Skin › Number font: help</extracomment>
        <translation>バトラーから浮かぶ数字に使います。</translation>
    </message>
    <message>
        <source>Text colour</source>
        <extracomment>Skin: field</extracomment>
        <translation>文字色</translation>
    </message>
    <message>
        <source>The words in menus and messages.</source>
        <extracomment>Skin › Text colour: help</extracomment>
        <translation>メニューとメッセージの文字です。</translation>
    </message>
    <message>
        <source>The cursor, the pointer and whoever is acting.</source>
        <extracomment>Skin › Accent: help</extracomment>
        <translation>カーソル、ポインター、行動中の者です。</translation>
    </message>
    <message>
        <source>Buffs, and a level gained.</source>
        <extracomment>Skin › Good news: help</extracomment>
        <translation>強化とレベルアップです。</translation>
    </message>
    <message>
        <source>Low life, debuffs, and why a choice is refused.</source>
        <extracomment>Skin › Bad news: help</extracomment>
        <translation>瀕死、弱体、選べない理由です。</translation>
    </message>
    <message>
        <source>Charging</source>
        <extracomment>Skin: field</extracomment>
        <translation>チャージ中</translation>
    </message>
    <message>
        <source>A skill that is charging, and a skill just learnt.</source>
        <extracomment>Skin › Charging: help</extracomment>
        <translation>チャージ中のスキルと、習得したばかりのスキルです。</translation>
    </message>
    <message>
        <source>Outline</source>
        <extracomment>Skin: field</extracomment>
        <translation>縁取り</translation>
    </message>
    <message>
        <source>Around floating text, and the shadow of other text.</source>
        <extracomment>Skin › Outline: help</extracomment>
        <translation>ポップアップの縁取りと、ほかの文字の影です。</translation>
    </message>
    <message>
        <source>Text shadow</source>
        <extracomment>Skin: field</extracomment>
        <translation>文字の影</translation>
    </message>
    <message>
        <source>Puts a shadow one pixel below and right of text.</source>
        <extracomment>Skin › Text shadow: help</extracomment>
        <translation>文字の1ピクセル右下に影を付けます。</translation>
    </message>
    <message>
        <source>Message speed</source>
        <extracomment>Skin: field</extracomment>
        <translation>メッセージ速度</translation>
    </message>
    <message>
        <source>How fast a message is written out. 0 shows it at once.</source>
        <extracomment>Skin › Message speed: help</extracomment>
        <translation>メッセージを表示する速さです。0 なら一度に表示します。</translation>
    </message>
    <message>
        <source>letters/s</source>
        <extracomment>Skin › Message speed: unit</extracomment>
        <translation>文字/秒</translation>
    </message>
    <message>
        <source>Gauges</source>
        <extracomment>Skin: group</extracomment>
        <translation>ゲージ</translation>
    </message>
    <message>
        <source>Empty part</source>
        <extracomment>Skin: field</extracomment>
        <translation>空の部分</translation>
    </message>
    <message>
        <source>The filled part has its pool&apos;s own colour.</source>
        <extracomment>Skin › Empty part: help</extracomment>
        <translation>満ちた部分は、そのリソースの色になります。</translation>
    </message>
    <message>
        <source>Trail</source>
        <extracomment>Skin: field</extracomment>
        <translation>残像</translation>
    </message>
    <message>
        <source>The life that a hit has just taken, before it drains away.</source>
        <extracomment>Skin › Trail: help</extracomment>
        <translation>ヒットで失った直後の、消えていくライフです。</translation>
    </message>
    <message>
        <source>Round ends</source>
        <extracomment>Skin: field</extracomment>
        <translation>端を丸める</translation>
    </message>
    <message>
        <source>Otherwise a gauge is a plain rectangle.</source>
        <extracomment>Skin › Round ends: help</extracomment>
        <translation>オフならゲージは長方形です。</translation>
    </message>
    <message>
        <source>Empty image</source>
        <extracomment>Skin: field</extracomment>
        <translation>空の画像</translation>
    </message>
    <message>
        <source>Stretched behind every gauge.</source>
        <extracomment>Skin › Empty image: help</extracomment>
        <translation>各ゲージの背後に引き伸ばします。</translation>
    </message>
    <message>
        <source>Filled image</source>
        <extracomment>Skin: field</extracomment>
        <translation>満ちた画像</translation>
    </message>
    <message>
        <source>Laid over a gauge&apos;s colour as far as it is filled. Draw shine and shade on a clear ground.</source>
        <extracomment>Skin › Filled image: help</extracomment>
        <translation>満ちた部分の色の上に重ねます。透明な背景に光沢と陰を描いてください。</translation>
    </message>
    <message>
        <source>Cursors</source>
        <extracomment>Skin: group</extracomment>
        <translation>カーソル</translation>
    </message>
    <message>
        <source>Highlight</source>
        <extracomment>Skin: field</extracomment>
        <translation>ハイライト</translation>
    </message>
    <message>
        <source>Draws a bar of the accent colour behind the chosen line.</source>
        <extracomment>Skin › Highlight: help</extracomment>
        <translation>選択中の行の背後に、アクセント色のバーを描きます。</translation>
    </message>
    <message>
        <source>Cursor</source>
        <extracomment>Skin: field</extracomment>
        <translation>カーソル</translation>
    </message>
    <message>
        <source>Stands to the left of the chosen line.</source>
        <extracomment>Skin › Cursor: help</extracomment>
        <translation>選択中の行の左に表示します。</translation>
    </message>
    <message>
        <source>Pointer</source>
        <extracomment>Skin: field</extracomment>
        <translation>ポインター</translation>
    </message>
    <message>
        <source>Hangs over the battler who is aimed at.</source>
        <extracomment>Skin › Pointer: help</extracomment>
        <translation>狙っているバトラーの上に表示します。</translation>
    </message>
    <message>
        <source>A triangle</source>
        <extracomment>Skin › Pointer: when blank</extracomment>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Floating text</source>
        <extracomment>Skin: group</extracomment>
        <translation>ポップアップ</translation>
    </message>
    <message>
        <source>The number of an ordinary hit.</source>
        <extracomment>Skin › Damage: help</extracomment>
        <translation>通常のヒットの数字です。</translation>
    </message>
    <message>
        <source>{color} at {size} px, and {motion}</source>
        <extracomment>Floating text: sentence</extracomment>
        <translation>{color} {size} px で {motion}</translation>
    </message>
    <message>
        <source>How high its letters are.</source>
        <extracomment>Floating text › Size: help</extracomment>
        <translation>文字の高さです。</translation>
    </message>
    <message>
        <source>Motion</source>
        <extracomment>Floating text: field</extracomment>
        <translation>動き</translation>
    </message>
    <message>
        <source>How it moves until it fades.</source>
        <extracomment>Floating text › Motion: help</extracomment>
        <translation>消えるまでの動き方です。</translation>
    </message>
    <message>
        <source>bounces</source>
        <extracomment>Floating text › Motion: choice</extracomment>
        <translation>弾む</translation>
    </message>
    <message>
        <source>rises</source>
        <extracomment>Floating text › Motion: choice</extracomment>
        <translation>昇る</translation>
    </message>
    <message>
        <source>drops</source>
        <extracomment>Floating text › Motion: choice</extracomment>
        <translation>落ちる</translation>
    </message>
    <message>
        <source>pops up</source>
        <extracomment>Floating text › Motion: choice</extracomment>
        <translation>飛び出す</translation>
    </message>
    <message>
        <source>stays still</source>
        <extracomment>Floating text › Motion: choice</extracomment>
        <translation>動かない</translation>
    </message>
    <message>
        <source>Critical</source>
        <extracomment>Skin: field</extracomment>
        <translation>会心</translation>
    </message>
    <message>
        <source>A critical hit, or a hit on a weakness.</source>
        <extracomment>Skin › Critical: help</extracomment>
        <translation>会心の一撃か、弱点へのヒットです。</translation>
    </message>
    <message>
        <source>Healing</source>
        <extracomment>Skin: field</extracomment>
        <translation>回復</translation>
    </message>
    <message>
        <source>Life that is regained.</source>
        <extracomment>Skin › Healing: help</extracomment>
        <translation>回復したライフです。</translation>
    </message>
    <message>
        <source>Such as “Miss”. A state or a pool keeps its own colour.</source>
        <extracomment>Skin › Words: help</extracomment>
        <translation>「ミス」などです。ステートやリソースは自身の色を使います。</translation>
    </message>
    <message>
        <source>Layers</source>
        <extracomment>Background: group</extracomment>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>From back to front.</source>
        <extracomment>Background › Layers: help</extracomment>
        <translation>奥から手前の順です。</translation>
    </message>
    <message>
        <source>layer</source>
        <extracomment>Background › Layers: one entry</extracomment>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Layer</source>
        <extracomment>Layer: label</extracomment>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>A flat colour.</source>
        <extracomment>Colour: help</extracomment>
        <translation>単色です。</translation>
    </message>
    <message>
        <source>Colour {color}</source>
        <extracomment>Colour: sentence</extracomment>
        <translation>色 {color}</translation>
    </message>
    <message>
        <source>What it is filled with.</source>
        <extracomment>Colour › Colour: help</extracomment>
        <translation>塗りつぶす色です。</translation>
    </message>
    <message>
        <source>Where it starts, from the top of the stage.</source>
        <extracomment>Colour › Top: help</extracomment>
        <translation>開始位置です。ステージの上から測ります。</translation>
    </message>
    <message>
        <source>Bottom</source>
        <extracomment>Colour: field</extracomment>
        <translation>下</translation>
    </message>
    <message>
        <source>Where it ends, from the top of the stage.</source>
        <extracomment>Colour › Bottom: help</extracomment>
        <translation>終了位置です。ステージの上から測ります。</translation>
    </message>
    <message>
        <source>Lower lets the layers behind show through.</source>
        <extracomment>Colour › Opacity: help</extracomment>
        <translation>下げると奥のレイヤーが透けます。</translation>
    </message>
    <message>
        <source>In front</source>
        <extracomment>Colour: field</extracomment>
        <translation>手前</translation>
    </message>
    <message>
        <source>Drawn over the battlers.</source>
        <extracomment>Colour › In front: help</extracomment>
        <translation>バトラーの上に描かれます。</translation>
    </message>
    <message>
        <source>Gradient</source>
        <extracomment>Gradient: label</extracomment>
        <translation>グラデーション</translation>
    </message>
    <message>
        <source>Fades from one colour down to another.</source>
        <extracomment>Gradient: help</extracomment>
        <translation>上から下へ色が変化します。</translation>
    </message>
    <message>
        <source>Gradient from {from} to {to}</source>
        <extracomment>Gradient: sentence</extracomment>
        <translation>{from} から {to} へのグラデーション</translation>
    </message>
    <message>
        <source>From</source>
        <extracomment>Gradient: field</extracomment>
        <translation>変更元</translation>
    </message>
    <message>
        <source>The colour at the top edge of the layer.</source>
        <extracomment>Gradient › From: help</extracomment>
        <translation>レイヤーの上端の色です。</translation>
    </message>
    <message>
        <source>The colour at the bottom edge of the layer.</source>
        <extracomment>Gradient › To: help</extracomment>
        <translation>レイヤーの下端の色です。</translation>
    </message>
    <message>
        <source>An image, which may scroll.</source>
        <extracomment>Image: help</extracomment>
        <translation>画像です。スクロールもできます。</translation>
    </message>
    <message>
        <source>Image {image} scrolling at {scroll_x} px a second</source>
        <extracomment>Image: sentence</extracomment>
        <translation>画像 {image} を毎秒 {scroll_x} px でスクロール</translation>
    </message>
    <message>
        <source>A picture from the project&apos;s assets, which fills this layer.</source>
        <extracomment>Image › Image: help</extracomment>
        <translation>このレイヤーを埋める、プロジェクトの素材の絵です。</translation>
    </message>
    <message>
        <source>Scroll across</source>
        <extracomment>Image: field</extracomment>
        <translation>横スクロール</translation>
    </message>
    <message>
        <source>It wraps around. Negative goes left.</source>
        <extracomment>Image › Scroll across: help</extracomment>
        <translation>ループします。負なら左へ動きます。</translation>
    </message>
    <message>
        <source>px/s</source>
        <extracomment>Image › Scroll across: unit</extracomment>
        <translation>px/秒</translation>
    </message>
    <message>
        <source>Scroll down</source>
        <extracomment>Image: field</extracomment>
        <translation>縦スクロール</translation>
    </message>
    <message>
        <source>It wraps around. Negative goes up.</source>
        <extracomment>Image › Scroll down: help</extracomment>
        <translation>ループします。負なら上へ動きます。</translation>
    </message>
    <message>
        <source>Parallax</source>
        <extracomment>Image: field</extracomment>
        <translation>視差</translation>
    </message>
    <message>
        <source>How far it follows the camera&apos;s sway. Near layers follow most.</source>
        <extracomment>Image › Parallax: help</extracomment>
        <translation>カメラの揺れに追従する度合いです。手前のレイヤーほど大きくします。</translation>
    </message>
    <message>
        <source>Fit</source>
        <extracomment>Image: field</extracomment>
        <translation>合わせ方</translation>
    </message>
    <message>
        <source>Cover keeps its shape and crops it; tile repeats it at its own size.</source>
        <extracomment>Image › Fit: help</extracomment>
        <translation>カバーは縦横比を保って切り抜き、タイルは元の大きさで繰り返します。</translation>
    </message>
    <message>
        <source>Stretch</source>
        <extracomment>Image › Fit: choice</extracomment>
        <translation>引き伸ばし</translation>
    </message>
    <message>
        <source>Tile</source>
        <extracomment>Image › Fit: choice</extracomment>
        <translation>タイル</translation>
    </message>
    <message>
        <source>Timeline</source>
        <extracomment>Sequence: group</extracomment>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Clips</source>
        <extracomment>Sequence: field</extracomment>
        <translation>クリップ</translation>
    </message>
    <message>
        <source>They may overlap in time. After the last, everyone returns home.</source>
        <extracomment>Sequence › Clips: help</extracomment>
        <translation>時間は重なってもかまいません。最後のあと、全員が元の位置に戻ります。</translation>
    </message>
    <message>
        <source>clip</source>
        <extracomment>Sequence › Clips: one entry</extracomment>
        <translation>クリップ</translation>
    </message>
    <message>
        <source>Clip</source>
        <extracomment>Clip: label</extracomment>
        <translation>クリップ</translation>
    </message>
    <message>
        <source>Runs, dashes or jumps somewhere, and stays there.</source>
        <extracomment>Move: help</extracomment>
        <translation>走る、ダッシュする、跳ぶなどで移動し、そこにとどまります。</translation>
    </message>
    <message>
        <source>Go {to}</source>
        <extracomment>Move: sentence</extracomment>
        <translation>{to} 移動</translation>
    </message>
    <message>
        <source>Where</source>
        <extracomment>Move: field</extracomment>
        <translation>行き先</translation>
    </message>
    <message>
        <source>The user&apos;s opponent is its targets, and theirs is the user.</source>
        <extracomment>Move › Where: help</extracomment>
        <translation>使用者にとっての相手は対象、対象にとっての相手は使用者です。</translation>
    </message>
    <message>
        <source>home</source>
        <extracomment>Move › Where: choice</extracomment>
        <translation>元の位置へ</translation>
    </message>
    <message>
        <source>on from where it is</source>
        <extracomment>Move › Where: choice</extracomment>
        <translation>現在地から</translation>
    </message>
    <message>
        <source>in front of its opponent</source>
        <extracomment>Move › Where: choice</extracomment>
        <translation>相手の前へ</translation>
    </message>
    <message>
        <source>behind its opponent</source>
        <extracomment>Move › Where: choice</extracomment>
        <translation>相手の背後へ</translation>
    </message>
    <message>
        <source>onto its opponent</source>
        <extracomment>Move › Where: choice</extracomment>
        <translation>相手の位置へ</translation>
    </message>
    <message>
        <source>to the centre</source>
        <extracomment>Move › Where: choice</extracomment>
        <translation>中央へ</translation>
    </message>
    <message>
        <source>Further towards its opponent. Negative knocks it back.</source>
        <extracomment>Move › Forwards: help</extracomment>
        <translation>さらに相手のほうへ進む距離です。負ならノックバックします。</translation>
    </message>
    <message>
        <source>Further down the stage, along the ground.</source>
        <extracomment>Move › Down: help</extracomment>
        <translation>地面に沿って、さらにステージの下へ進む距離です。</translation>
    </message>
    <message>
        <source>How high it jumps on the way. 0 keeps to the ground.</source>
        <extracomment>Move › Jump: help</extracomment>
        <translation>途中で跳ぶ高さです。0 なら地面を進みます。</translation>
    </message>
    <message>
        <source>Ends in the air</source>
        <extracomment>Move: field</extracomment>
        <translation>空中で止まる</translation>
    </message>
    <message>
        <source>How far above the ground it stops.</source>
        <extracomment>Move › Ends in the air: help</extracomment>
        <translation>止まる位置の、地面からの高さです。</translation>
    </message>
    <message>
        <source>How its speed changes on the way.</source>
        <extracomment>Move › Speed: help</extracomment>
        <translation>途中の速さの変化です。</translation>
    </message>
    <message>
        <source>Smooth</source>
        <extracomment>Move › Speed: choice</extracomment>
        <translation>なめらか</translation>
    </message>
    <message>
        <source>Steady</source>
        <extracomment>Move › Speed: choice</extracomment>
        <translation>一定</translation>
    </message>
    <message>
        <source>Speeds up</source>
        <extracomment>Move › Speed: choice</extracomment>
        <translation>加速</translation>
    </message>
    <message>
        <source>Slows down</source>
        <extracomment>Move › Speed: choice</extracomment>
        <translation>減速</translation>
    </message>
    <message>
        <source>Faces the way it goes</source>
        <extracomment>Move: field</extracomment>
        <translation>進行方向を向く</translation>
    </message>
    <message>
        <source>It turns round to go backwards.</source>
        <extracomment>Move › Faces the way it goes: help</extracomment>
        <translation>後ろへ進むときは振り向きます。</translation>
    </message>
    <message>
        <source>After-images</source>
        <extracomment>Move: field</extracomment>
        <translation>残像</translation>
    </message>
    <message>
        <source>Fading copies follow it.</source>
        <extracomment>Move › After-images: help</extracomment>
        <translation>薄れていく分身があとに続きます。</translation>
    </message>
    <message>
        <source>The battlers whom it is about.</source>
        <extracomment>Move › Who: help</extracomment>
        <translation>対象となるバトラーです。</translation>
    </message>
    <message>
        <source>The user&apos;s other allies</source>
        <extracomment>Move › Who: choice</extracomment>
        <translation>使用者のほかの味方</translation>
    </message>
    <message>
        <source>The user&apos;s other foes</source>
        <extracomment>Move › Who: choice</extracomment>
        <translation>使用者のほかの相手</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>Move: field</extracomment>
        <translation>開始</translation>
    </message>
    <message>
        <source>The frame of the sequence at which it begins.</source>
        <extracomment>Move › Start: help</extracomment>
        <translation>シーケンス内で始まるフレームです。</translation>
    </message>
    <message>
        <source>How long it lasts.</source>
        <extracomment>Move › Time: help</extracomment>
        <translation>続く長さです。</translation>
    </message>
    <message>
        <source>Shows a pose of its sheet, or else leans or bobs.</source>
        <extracomment>Pose: help</extracomment>
        <translation>シートのポーズを表示します。なければ傾いたり弾んだりします。</translation>
    </message>
    <message>
        <source>Pose: {pose}</source>
        <extracomment>Pose: sentence</extracomment>
        <translation>ポーズ: {pose}</translation>
    </message>
    <message>
        <source>What the battler is seen to do.</source>
        <extracomment>Pose › Pose: help</extracomment>
        <translation>バトラーがとる動作です。</translation>
    </message>
    <message>
        <source>Grows, spins, fades or tints, and stays so.</source>
        <extracomment>Transform: help</extracomment>
        <translation>拡大、回転、フェード、色調を変え、そのままにします。</translation>
    </message>
    <message>
        <source>Become {scale}% in size</source>
        <extracomment>Transform: sentence</extracomment>
        <translation>サイズを {scale}% にする</translation>
    </message>
    <message>
        <source>200 is twice its usual size.</source>
        <extracomment>Transform › Size: help</extracomment>
        <translation>200 で通常の2倍です。</translation>
    </message>
    <message>
        <source>How far it turns, forwards. 360 is a somersault.</source>
        <extracomment>Transform › Rotation: help</extracomment>
        <translation>前方への回転角です。360 で宙返りです。</translation>
    </message>
    <message>
        <source>°</source>
        <extracomment>Transform › Rotation: unit</extracomment>
        <translation>°</translation>
    </message>
    <message>
        <source>0 makes it vanish.</source>
        <extracomment>Transform › Opacity: help</extracomment>
        <translation>0 で見えなくなります。</translation>
    </message>
    <message>
        <source>Tint</source>
        <extracomment>Transform: field</extracomment>
        <translation>色調</translation>
    </message>
    <message>
        <source>Laid over it. A see-through colour is gentler.</source>
        <extracomment>Transform › Tint: help</extracomment>
        <translation>重ねる色です。半透明にすると穏やかになります。</translation>
    </message>
    <message>
        <source>Turned round</source>
        <extracomment>Transform: field</extracomment>
        <translation>振り向く</translation>
    </message>
    <message>
        <source>It faces the other way.</source>
        <extracomment>Transform › Turned round: help</extracomment>
        <translation>逆を向きます。</translation>
    </message>
    <message>
        <source>The moment at which the skill&apos;s next blow lands.</source>
        <extracomment>Hit: help</extracomment>
        <translation>スキルの次の一撃が当たる瞬間です。</translation>
    </message>
    <message>
        <source>Hit, and hold for {frames} frame(s)</source>
        <extracomment>Hit: sentence</extracomment>
        <translation>ヒットして {frames} フレーム停止</translation>
    </message>
    <message>
        <source>Hit stop</source>
        <extracomment>Hit: field</extracomment>
        <translation>ヒットストップ</translation>
    </message>
    <message>
        <source>How long the picture stands still on the blow.</source>
        <extracomment>Hit › Hit stop: help</extracomment>
        <translation>当たった瞬間に画面が止まる長さです。</translation>
    </message>
    <message>
        <source>Waits for animations</source>
        <extracomment>Hit: field</extracomment>
        <translation>アニメーションを待つ</translation>
    </message>
    <message>
        <source>The skill&apos;s own Animation steps start here. With this, the blow comes at their end, as suits a spell.</source>
        <extracomment>Hit › Waits for animations: help</extracomment>
        <translation>スキル自身のアニメーションのステップはここで始まります。オンなら、魔法のようにその終わりで当たります。</translation>
    </message>
    <message>
        <source>The frame of the blow. It waits for a projectile that is in flight.</source>
        <extracomment>Hit › Start: help</extracomment>
        <translation>当たるフレームです。飛んでいる飛び道具があれば待ちます。</translation>
    </message>
    <message>
        <source>Camera</source>
        <extracomment>Camera: label</extracomment>
        <translation>カメラ</translation>
    </message>
    <message>
        <source>Pans and zooms, and stays there. The windows keep still.</source>
        <extracomment>Camera: help</extracomment>
        <translation>パンとズームをして、そのままにします。ウィンドウは動きません。</translation>
    </message>
    <message>
        <source>Look at {focus}, at {zoom}%</source>
        <extracomment>Camera: sentence</extracomment>
        <translation>{focus} を {zoom}% で映す</translation>
    </message>
    <message>
        <source>Looks at</source>
        <extracomment>Camera: field</extracomment>
        <translation>映す対象</translation>
    </message>
    <message>
        <source>The camera follows them as they move.</source>
        <extracomment>Camera › Looks at: help</extracomment>
        <translation>カメラはその動きを追います。</translation>
    </message>
    <message>
        <source>the whole stage</source>
        <extracomment>Camera › Looks at: choice</extracomment>
        <translation>ステージ全体</translation>
    </message>
    <message>
        <source>the user</source>
        <extracomment>Camera › Looks at: choice</extracomment>
        <translation>使用者</translation>
    </message>
    <message>
        <source>the targets</source>
        <extracomment>Camera › Looks at: choice</extracomment>
        <translation>対象</translation>
    </message>
    <message>
        <source>both</source>
        <extracomment>Camera › Looks at: choice</extracomment>
        <translation>両方</translation>
    </message>
    <message>
        <source>Zoom</source>
        <extracomment>Camera: field</extracomment>
        <translation>ズーム</translation>
    </message>
    <message>
        <source>It never shows past the stage&apos;s edge, so it cannot pan at 100.</source>
        <extracomment>Camera › Zoom: help</extracomment>
        <translation>ステージの外は映さないため、100 ではパンできません。</translation>
    </message>
    <message>
        <source>Looks further towards the user&apos;s opponent.</source>
        <extracomment>Camera › Forwards: help</extracomment>
        <translation>さらに使用者の相手のほうを映します。</translation>
    </message>
    <message>
        <source>Looks further down the stage.</source>
        <extracomment>Camera › Down: help</extracomment>
        <translation>さらにステージの下のほうを映します。</translation>
    </message>
    <message>
        <source>Shake by {strength} px</source>
        <extracomment>Shake: sentence</extracomment>
        <translation>{strength} px 揺らす</translation>
    </message>
    <message>
        <source>How far the stage jolts.</source>
        <extracomment>Shake › Strength: help</extracomment>
        <translation>ステージが揺れる幅です。</translation>
    </message>
    <message>
        <source>Projectile</source>
        <extracomment>Projectile: label</extracomment>
        <translation>飛び道具</translation>
    </message>
    <message>
        <source>Flies from the user to each target.</source>
        <extracomment>Projectile: help</extracomment>
        <translation>使用者から各対象へ飛びます。</translation>
    </message>
    <message>
        <source>Shoot {shape}</source>
        <extracomment>Projectile: sentence</extracomment>
        <translation>{shape} を撃つ</translation>
    </message>
    <message>
        <source>Shape</source>
        <extracomment>Projectile: field</extracomment>
        <translation>形</translation>
    </message>
    <message>
        <source>A beam is there at once, and stays for the whole clip.</source>
        <extracomment>Projectile › Shape: help</extracomment>
        <translation>ビームは瞬時に届き、クリップの間ずっと残ります。</translation>
    </message>
    <message>
        <source>an arrow</source>
        <extracomment>Projectile › Shape: choice</extracomment>
        <translation>矢</translation>
    </message>
    <message>
        <source>a ball</source>
        <extracomment>Projectile › Shape: choice</extracomment>
        <translation>弾</translation>
    </message>
    <message>
        <source>a beam</source>
        <extracomment>Projectile › Shape: choice</extracomment>
        <translation>ビーム</translation>
    </message>
    <message>
        <source>an image</source>
        <extracomment>Projectile › Shape: choice</extracomment>
        <translation>画像</translation>
    </message>
    <message>
        <source>Draw it pointing to the right. A sheet&apos;s cells play in turn.</source>
        <extracomment>Projectile › Image: help</extracomment>
        <translation>右向きに描いてください。シートのセルは順に再生されます。</translation>
    </message>
    <message>
        <source>200 is twice as large.</source>
        <extracomment>Projectile › Size: help</extracomment>
        <translation>200 で2倍です。</translation>
    </message>
    <message>
        <source>Arc</source>
        <extracomment>Projectile: field</extracomment>
        <translation>弧</translation>
    </message>
    <message>
        <source>How high it rises on the way. 0 is straight.</source>
        <extracomment>Projectile › Arc: help</extracomment>
        <translation>途中で上がる高さです。0 なら直線です。</translation>
    </message>
    <message>
        <source>Points along its path</source>
        <extracomment>Projectile: field</extracomment>
        <translation>軌道に沿って向く</translation>
    </message>
    <message>
        <source>Otherwise it stays upright.</source>
        <extracomment>Projectile › Points along its path: help</extracomment>
        <translation>オフなら向きを変えません。</translation>
    </message>
    <message>
        <source>Spin</source>
        <extracomment>Projectile: field</extracomment>
        <translation>回転</translation>
    </message>
    <message>
        <source>How far it turns during its flight.</source>
        <extracomment>Projectile › Spin: help</extracomment>
        <translation>飛行中に回る角度です。</translation>
    </message>
    <message>
        <source>Flies back</source>
        <extracomment>Projectile: field</extracomment>
        <translation>逆向きに飛ぶ</translation>
    </message>
    <message>
        <source>It goes from each target to the user.</source>
        <extracomment>Projectile › Flies back: help</extracomment>
        <translation>各対象から使用者へ飛びます。</translation>
    </message>
    <message>
        <source>Glows</source>
        <extracomment>Projectile: field</extracomment>
        <translation>発光する</translation>
    </message>
    <message>
        <source>Adds its light to what is behind it, as fire and magic do.</source>
        <extracomment>Projectile › Glows: help</extracomment>
        <translation>炎や魔法のように、背後に光を加算します。</translation>
    </message>
    <message>
        <source>One of the project&apos;s animations.</source>
        <extracomment>Animation: help</extracomment>
        <translation>プロジェクトのアニメーションの1つです。</translation>
    </message>
    <message>
        <source>Play {animation}</source>
        <extracomment>Animation: sentence</extracomment>
        <translation>{animation} を再生</translation>
    </message>
    <message>
        <source>It is stretched to the length of the clip.</source>
        <extracomment>Animation › Animation: help</extracomment>
        <translation>クリップの長さに合わせて伸縮します。</translation>
    </message>
    <message>
        <source>Anchor</source>
        <extracomment>Animation: field</extracomment>
        <translation>基準点</translation>
    </message>
    <message>
        <source>The point that it is centred on, and follows.</source>
        <extracomment>Animation › Anchor: help</extracomment>
        <translation>中心となり、追従する点です。</translation>
    </message>
    <message>
        <source>Its middle</source>
        <extracomment>Animation › Anchor: choice</extracomment>
        <translation>中心</translation>
    </message>
    <message>
        <source>Its head</source>
        <extracomment>Animation › Anchor: choice</extracomment>
        <translation>頭上</translation>
    </message>
    <message>
        <source>Its feet</source>
        <extracomment>Animation › Anchor: choice</extracomment>
        <translation>足元</translation>
    </message>
    <message>
        <source>The screen</source>
        <extracomment>Animation › Anchor: choice</extracomment>
        <translation>画面</translation>
    </message>
    <message>
        <source>How far it lies towards the battler&apos;s opponent.</source>
        <extracomment>Animation › Forwards: help</extracomment>
        <translation>バトラーの相手のほうへずらす距離です。</translation>
    </message>
    <message>
        <source>How far it lies below its anchor.</source>
        <extracomment>Animation › Down: help</extracomment>
        <translation>基準点から下へずらす距離です。</translation>
    </message>
    <message>
        <source>200 is twice as large as it was made.</source>
        <extracomment>Animation › Size: help</extracomment>
        <translation>200 で作成時の2倍です。</translation>
    </message>
    <message>
        <source>How far it is turned, forwards.</source>
        <extracomment>Animation › Rotation: help</extracomment>
        <translation>前方への回転角です。</translation>
    </message>
    <message>
        <source>Changes over time</source>
        <extracomment>Animation: field</extracomment>
        <translation>時間で変化</translation>
    </message>
    <message>
        <source>It goes steadily from those values to others.</source>
        <extracomment>Animation › Changes over time: help</extracomment>
        <translation>上の値から別の値へ一定の速さで変わります。</translation>
    </message>
    <message>
        <source>Forwards, at the end</source>
        <extracomment>Animation: field</extracomment>
        <translation>終了時の前方</translation>
    </message>
    <message>
        <source>Down, at the end</source>
        <extracomment>Animation: field</extracomment>
        <translation>終了時の縦位置</translation>
    </message>
    <message>
        <source>Size, at the end</source>
        <extracomment>Animation: field</extracomment>
        <translation>終了時のサイズ</translation>
    </message>
    <message>
        <source>Rotation, at the end</source>
        <extracomment>Animation: field</extracomment>
        <translation>終了時の回転</translation>
    </message>
    <message>
        <source>Opacity, at the end</source>
        <extracomment>Animation: field</extracomment>
        <translation>終了時の不透明度</translation>
    </message>
    <message>
        <source>Particles</source>
        <extracomment>Particles: label</extracomment>
        <translation>パーティクル</translation>
    </message>
    <message>
        <source>Sparks around a battler.</source>
        <extracomment>Particles: help</extracomment>
        <translation>バトラーの周りの火花です。</translation>
    </message>
    <message>
        <source>{count} particle(s) {motion}</source>
        <extracomment>Particles: sentence</extracomment>
        <translation>パーティクル {count} 個が {motion}</translation>
    </message>
    <message>
        <source>The number of sparks that are drawn.</source>
        <extracomment>Particles › Count: help</extracomment>
        <translation>描く火花の数です。</translation>
    </message>
    <message>
        <source>The path that the sparks take around the battler.</source>
        <extracomment>Particles › Motion: help</extracomment>
        <translation>バトラーの周りでの火花の動き方です。</translation>
    </message>
    <message>
        <source>burst</source>
        <extracomment>Particles › Motion: choice</extracomment>
        <translation>はじける</translation>
    </message>
    <message>
        <source>rise</source>
        <extracomment>Particles › Motion: choice</extracomment>
        <translation>昇る</translation>
    </message>
    <message>
        <source>fall</source>
        <extracomment>Particles › Motion: choice</extracomment>
        <translation>降る</translation>
    </message>
    <message>
        <source>orbit</source>
        <extracomment>Particles › Motion: choice</extracomment>
        <translation>周回する</translation>
    </message>
    <message>
        <source>slash</source>
        <extracomment>Particles › Motion: choice</extracomment>
        <translation>斬る</translation>
    </message>
    <message>
        <source>What each spark is tinted with.</source>
        <extracomment>Particles › Colour: help</extracomment>
        <translation>各火花の色です。</translation>
    </message>
    <message>
        <source>Spark size</source>
        <extracomment>Particles: field</extracomment>
        <translation>火花のサイズ</translation>
    </message>
    <message>
        <source>How large each spark is, in pixels.</source>
        <extracomment>Particles › Spark size: help</extracomment>
        <translation>各火花の大きさ（ピクセル）です。</translation>
    </message>
    <message>
        <source>An image, or a sheet whose cells play in turn.</source>
        <extracomment>Image: help</extracomment>
        <translation>画像、またはセルを順に再生するシートです。</translation>
    </message>
    <message>
        <source>Show {image}</source>
        <extracomment>Image: sentence</extracomment>
        <translation>{image} を表示</translation>
    </message>
    <message>
        <source>A picture from the project&apos;s assets.</source>
        <extracomment>Image › Image: help</extracomment>
        <translation>プロジェクトの素材にある絵です。</translation>
    </message>
    <message>
        <source>Flash {color}</source>
        <extracomment>Flash: sentence</extracomment>
        <translation>{color} でフラッシュ</translation>
    </message>
    <message>
        <source>Shade</source>
        <extracomment>Shade: label</extracomment>
        <translation>暗転</translation>
    </message>
    <message>
        <source>Darkens the background, so that the rest stands out.</source>
        <extracomment>Shade: help</extracomment>
        <translation>背景を暗くして、ほかを目立たせます。</translation>
    </message>
    <message>
        <source>Shade the background with {color}</source>
        <extracomment>Shade: sentence</extracomment>
        <translation>背景を {color} で暗くする</translation>
    </message>
    <message>
        <source>Laid over the background, and nothing else.</source>
        <extracomment>Shade › Colour: help</extracomment>
        <translation>背景にだけ重ねます。</translation>
    </message>
    <message>
        <source>Plays a sound.</source>
        <extracomment>Sound: help</extracomment>
        <translation>効果音を鳴らします。</translation>
    </message>
    <message>
        <source>Play {sound}</source>
        <extracomment>Sound: sentence</extracomment>
        <translation>{sound} を鳴らす</translation>
    </message>
    <message>
        <source>They may overlap in time.</source>
        <extracomment>Animation › Effects: help</extracomment>
        <translation>時間は重なってもかまいません。</translation>
    </message>
    <message>
        <source>effect</source>
        <extracomment>Animation › Effects: one entry</extracomment>
        <translation>エフェクト</translation>
    </message>
    <message>
        <source>Sparks around the battler.</source>
        <extracomment>Particles: help</extracomment>
        <translation>バトラーの周りの火花です。</translation>
    </message>
    <message>
        <source>{count} {color} particles {motion}</source>
        <extracomment>Particles: sentence</extracomment>
        <translation>パーティクル {count} 個 {color} が {motion}</translation>
    </message>
    <message>
        <source>How long after the animation begins this effect does.</source>
        <extracomment>Particles › Start: help</extracomment>
        <translation>アニメーションの開始から、このエフェクトが始まるまでの時間です。</translation>
    </message>
    <message>
        <source>How many cells the sheet has across; 1 for a single picture.</source>
        <extracomment>Image › Columns: help</extracomment>
        <translation>シートの横のセル数です。一枚絵なら 1 です。</translation>
    </message>
    <message>
        <source>How many cells the sheet has down; 1 for a single picture.</source>
        <extracomment>Image › Rows: help</extracomment>
        <translation>シートの縦のセル数です。一枚絵なら 1 です。</translation>
    </message>
    <message>
        <source>Media</source>
        <extracomment>Asset: field</extracomment>
        <translation>メディア</translation>
    </message>
    <message>
        <source>File</source>
        <extracomment>Asset: field</extracomment>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>The name of the file that it came from. An export keeps just its ending.</source>
        <extracomment>Asset › File: help</extracomment>
        <translation>元のファイルの名前です。書き出しには拡張子だけが残ります。</translation>
    </message>
    <message>
        <source>Hash</source>
        <extracomment>Asset: field</extracomment>
        <translation>ハッシュ</translation>
    </message>
    <message>
        <source>The SHA-256 of its bytes.</source>
        <extracomment>Asset › Hash: help</extracomment>
        <translation>内容の SHA-256 です。</translation>
    </message>
    <message>
        <source>Pixel art</source>
        <extracomment>Asset: field</extracomment>
        <translation>ドット絵</translation>
    </message>
    <message>
        <source>Scaled without blur.</source>
        <extracomment>Asset › Pixel art: help</extracomment>
        <translation>ぼかさずに拡大縮小します。</translation>
    </message>
    <message>
        <source>Density</source>
        <extracomment>Asset: field</extracomment>
        <translation>密度</translation>
    </message>
    <message>
        <source>Pixels of the file to one pixel of the stage.</source>
        <extracomment>Asset › Density: help</extracomment>
        <translation>ステージの1ピクセルにあたる、ファイルのピクセル数です。</translation>
    </message>
    <message>
        <source>Slices it into a sheet of cells.</source>
        <extracomment>Asset › Columns: help</extracomment>
        <translation>セルに分割してシートにします。</translation>
    </message>
    <message>
        <source>Poses</source>
        <extracomment>Asset: field</extracomment>
        <translation>ポーズ</translation>
    </message>
    <message>
        <source>The cells that a battler shows for each pose.</source>
        <extracomment>Asset › Poses: help</extracomment>
        <translation>各ポーズでバトラーが表示するセルです。</translation>
    </message>
    <message>
        <source>pose</source>
        <extracomment>Asset › Poses: one entry</extracomment>
        <translation>ポーズ</translation>
    </message>
    <message>
        <source>{stance} is {count} cell(s) from cell {first}</source>
        <extracomment>Pose: sentence</extracomment>
        <translation>{stance} はセル {first} から {count} セル</translation>
    </message>
    <message>
        <source>What the battler is doing.</source>
        <extracomment>Pose › Pose: help</extracomment>
        <translation>バトラーの動作です。</translation>
    </message>
    <message>
        <source>First cell</source>
        <extracomment>Pose: field</extracomment>
        <translation>最初のセル</translation>
    </message>
    <message>
        <source>From 1, left to right and then down.</source>
        <extracomment>Pose › First cell: help</extracomment>
        <translation>1 から始まり、左から右、次に下へ数えます。</translation>
    </message>
    <message>
        <source>How many play in turn.</source>
        <extracomment>Pose › Cells: help</extracomment>
        <translation>順に再生する数です。</translation>
    </message>
    <message>
        <source>Each shows for</source>
        <extracomment>Pose: field</extracomment>
        <translation>1セルの時間</translation>
    </message>
    <message>
        <source>How long a cell is shown.</source>
        <extracomment>Pose › Each shows for: help</extracomment>
        <translation>1つのセルを表示する長さです。</translation>
    </message>
    <message>
        <source>Sequences and states ask for it by this.</source>
        <extracomment>Pose › Name: help</extracomment>
        <translation>シーケンスやステートはこの名前で指定します。</translation>
    </message>
    <message>
        <source>Font characters</source>
        <extracomment>Asset: field</extracomment>
        <translation>フォントの文字</translation>
    </message>
    <message>
        <source>Makes a sheet a bitmap font: the character in each cell, in order. Draw them in white.</source>
        <extracomment>Asset › Font characters: help</extracomment>
        <translation>シートをビットマップフォントにします。各セルの文字を順に書きます。文字は白で描いてください。</translation>
    </message>
    <message>
        <source>Not a font</source>
        <extracomment>Asset › Font characters: when blank</extracomment>
        <translation>フォントではない</translation>
    </message>
    <message>
        <source>Character widths</source>
        <extracomment>Asset: field</extracomment>
        <translation>文字の幅</translation>
    </message>
    <message>
        <source>For a bitmap font. Any other character is as wide as its cell.</source>
        <extracomment>Asset › Character widths: help</extracomment>
        <translation>ビットマップフォント用です。ほかの文字はセルの幅になります。</translation>
    </message>
    <message>
        <source>width</source>
        <extracomment>Asset › Character widths: one entry</extracomment>
        <translation>幅</translation>
    </message>
    <message>
        <source>Each of {characters} takes {width} px</source>
        <extracomment>Width: sentence</extracomment>
        <translation>{characters} の幅は {width} px</translation>
    </message>
    <message>
        <source>Characters</source>
        <extracomment>Width: field</extracomment>
        <translation>文字</translation>
    </message>
    <message>
        <source>Those that have this width, with nothing between them.</source>
        <extracomment>Width › Characters: help</extracomment>
        <translation>この幅にする文字を、区切らずに並べます。</translation>
    </message>
    <message>
        <source>From the left of its cell to where the next character starts.</source>
        <extracomment>Width › Width: help</extracomment>
        <translation>セルの左端から、次の文字が始まる位置までです。</translation>
    </message>
    <message>
        <source>Pixel font&apos;s size</source>
        <extracomment>Asset: field</extracomment>
        <translation>ドットフォントのサイズ</translation>
    </message>
    <message>
        <source>The size that a pixel font was drawn at. It is shown at whole multiples of that, without blur. 0 for any other font.</source>
        <extracomment>Asset › Pixel font&apos;s size: help</extracomment>
        <translation>ドットフォントが描かれたサイズです。その整数倍で、ぼかさず表示します。ほかのフォントでは 0 です。</translation>
    </message>
    <message>
        <source>Title</source>
        <extracomment>Settings: field</extracomment>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>The stage is scaled to fit its window.</source>
        <extracomment>Settings › Width: help</extracomment>
        <translation>ステージはウィンドウに合わせて拡大縮小されます。</translation>
    </message>
    <message>
        <source>The stage is scaled by whole numbers, and everything on it keeps to its pixels.</source>
        <extracomment>Settings › Pixel art: help</extracomment>
        <translation>ステージを整数倍で拡大し、すべてをピクセルに揃えます。</translation>
    </message>
    <message>
        <source>View</source>
        <extracomment>Settings: field</extracomment>
        <translation>ビュー</translation>
    </message>
    <message>
        <source>From the side, or through the heroes&apos; eyes.</source>
        <extracomment>Settings › View: help</extracomment>
        <translation>横からか、アクターの視点かです。</translation>
    </message>
    <message>
        <source>Side</source>
        <extracomment>Settings › View: choice</extracomment>
        <translation>サイド</translation>
    </message>
    <message>
        <source>Front</source>
        <extracomment>Settings › View: choice</extracomment>
        <translation>フロント</translation>
    </message>
    <message>
        <source>How windows, text, gauges and cursors look.</source>
        <extracomment>Settings › Skin: help</extracomment>
        <translation>ウィンドウ、文字、ゲージ、カーソルの見た目です。</translation>
    </message>
    <message>
        <source>Transition</source>
        <extracomment>Settings: field</extracomment>
        <translation>トランジション</translation>
    </message>
    <message>
        <source>How a battle opens and closes.</source>
        <extracomment>Settings › Transition: help</extracomment>
        <translation>戦闘の始まり方と終わり方です。</translation>
    </message>
    <message>
        <source>Fade</source>
        <extracomment>Settings › Transition: choice</extracomment>
        <translation>フェード</translation>
    </message>
    <message>
        <source>Wipe</source>
        <extracomment>Settings › Transition: choice</extracomment>
        <translation>ワイプ</translation>
    </message>
    <message>
        <source>Mosaic</source>
        <extracomment>Settings › Transition: choice</extracomment>
        <translation>モザイク</translation>
    </message>
    <message>
        <source>The name of an installed font.</source>
        <extracomment>Settings › Font: help</extracomment>
        <translation>インストール済みのフォントの名前です。</translation>
    </message>
    <message>
        <source>Font file</source>
        <extracomment>Language: field</extracomment>
        <translation>フォントファイル</translation>
    </message>
    <message>
        <source>Used in its place, and exported with the game.</source>
        <extracomment>Language › Font file: help</extracomment>
        <translation>代わりに使われ、ゲームと一緒に書き出されます。</translation>
    </message>
    <message>
        <source>The colour behind menus and messages.</source>
        <extracomment>Settings › Windows: help</extracomment>
        <translation>メニューとメッセージの背景色です。</translation>
    </message>
    <message>
        <source>Borders</source>
        <extracomment>Settings: field</extracomment>
        <translation>枠線</translation>
    </message>
    <message>
        <source>The colour of the line around menus and messages.</source>
        <extracomment>Settings › Borders: help</extracomment>
        <translation>メニューとメッセージの枠線の色です。</translation>
    </message>
    <message>
        <source>The colour of the words in menus and messages.</source>
        <extracomment>Settings › Text: help</extracomment>
        <translation>メニューとメッセージの文字の色です。</translation>
    </message>
    <message>
        <source>Battle music</source>
        <extracomment>Settings: field</extracomment>
        <translation>戦闘 BGM</translation>
    </message>
    <message>
        <source>For troops that have none of their own.</source>
        <extracomment>Settings › Battle music: help</extracomment>
        <translation>BGM を指定していない敵グループに使います。</translation>
    </message>
    <message>
        <source>Victory music</source>
        <extracomment>Settings: field</extracomment>
        <translation>勝利 ME</translation>
    </message>
    <message>
        <source>Plays once over the spoils.</source>
        <extracomment>Settings › Victory music: help</extracomment>
        <translation>報酬の表示中に1回流れます。</translation>
    </message>
    <message>
        <source>Defeat music</source>
        <extracomment>Settings: field</extracomment>
        <translation>敗北 ME</translation>
    </message>
    <message>
        <source>Plays once when the party has lost.</source>
        <extracomment>Settings › Defeat music: help</extracomment>
        <translation>パーティが負けたときに1回流れます。</translation>
    </message>
    <message>
        <source>When the cursor moves.</source>
        <extracomment>Settings › Cursor: help</extracomment>
        <translation>カーソルが動いたときです。</translation>
    </message>
    <message>
        <source>Confirm</source>
        <extracomment>Settings: field</extracomment>
        <translation>決定</translation>
    </message>
    <message>
        <source>When a choice is made.</source>
        <extracomment>Settings › Confirm: help</extracomment>
        <translation>選択を決定したときです。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>Settings: field</extracomment>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>When the player goes back.</source>
        <extracomment>Settings › Cancel: help</extracomment>
        <translation>プレイヤーが戻ったときです。</translation>
    </message>
    <message>
        <source>Refuse</source>
        <extracomment>Settings: field</extracomment>
        <translation>ブザー</translation>
    </message>
    <message>
        <source>When a choice is not allowed.</source>
        <extracomment>Settings › Refuse: help</extracomment>
        <translation>選べないものを選んだときです。</translation>
    </message>
    <message>
        <source>When a battler takes damage.</source>
        <extracomment>Settings › Hit: help</extracomment>
        <translation>バトラーがダメージを受けたときです。</translation>
    </message>
    <message>
        <source>Miss</source>
        <extracomment>Settings: field</extracomment>
        <translation>ミス</translation>
    </message>
    <message>
        <source>When a hit misses or is evaded.</source>
        <extracomment>Settings › Miss: help</extracomment>
        <translation>ミスしたか回避されたときです。</translation>
    </message>
    <message>
        <source>Fall</source>
        <extracomment>Settings: field</extracomment>
        <translation>戦闘不能</translation>
    </message>
    <message>
        <source>When a battler falls.</source>
        <extracomment>Settings › Fall: help</extracomment>
        <translation>バトラーが倒れたときです。</translation>
    </message>
    <message>
        <source>Everything that the stage says, to rename or translate.</source>
        <extracomment>Settings › Words: help</extracomment>
        <translation>ステージに出るすべての言葉です。変更や翻訳ができます。</translation>
    </message>
    <message>
        <source>The command that walks on a field.</source>
        <extracomment>Words › Move: help</extracomment>
        <translation>フィールドを歩くコマンドです。</translation>
    </message>
    <message>
        <source>The command that passes.</source>
        <extracomment>Words › End turn: help</extracomment>
        <translation>何もしないコマンドです。</translation>
    </message>
    <message>
        <source>The command that runs away.</source>
        <extracomment>Words › Escape: help</extracomment>
        <translation>逃げるコマンドです。</translation>
    </message>
    <message>
        <source>Give way</source>
        <extracomment>Words: field</extracomment>
        <translation>順番を譲る</translation>
    </message>
    <message>
        <source>The command that lets another hero go first. Fills in {target}.</source>
        <extracomment>Words › Give way: help</extracomment>
        <translation>別のアクターを先に行動させるコマンドです。{target} が入ります。</translation>
    </message>
    <message>
        <source>The name of the party&apos;s money.</source>
        <extracomment>Words › Money: help</extracomment>
        <translation>パーティのお金の名前です。</translation>
    </message>
    <message>
        <source>On the stage</source>
        <extracomment>Words: group</extracomment>
        <translation>ステージ上</translation>
    </message>
    <message>
        <source>Floats over a target that was missed.</source>
        <extracomment>Words › Miss: help</extracomment>
        <translation>ミスされた対象の上に出ます。</translation>
    </message>
    <message>
        <source>Evaded</source>
        <extracomment>Words: field</extracomment>
        <translation>回避</translation>
    </message>
    <message>
        <source>Floats over a target that dodged.</source>
        <extracomment>Words › Evaded: help</extracomment>
        <translation>かわした対象の上に出ます。</translation>
    </message>
    <message>
        <source>Floats over a critical hit.</source>
        <extracomment>Words › Critical: help</extracomment>
        <translation>会心の一撃の上に出ます。</translation>
    </message>
    <message>
        <source>Weak</source>
        <extracomment>Words: field</extracomment>
        <translation>弱点</translation>
    </message>
    <message>
        <source>Floats over a hit on a weakness.</source>
        <extracomment>Words › Weak: help</extracomment>
        <translation>弱点へのヒットの上に出ます。</translation>
    </message>
    <message>
        <source>Resisted</source>
        <extracomment>Words: field</extracomment>
        <translation>耐性</translation>
    </message>
    <message>
        <source>Floats over a resisted hit or state.</source>
        <extracomment>Words › Resisted: help</extracomment>
        <translation>耐性のあるヒットやステートの上に出ます。</translation>
    </message>
    <message>
        <source>Floats over a hit that was cancelled.</source>
        <extracomment>Words › Blocked: help</extracomment>
        <translation>無効化されたヒットの上に出ます。</translation>
    </message>
    <message>
        <source>Stands by the ring that closes before a timed press.</source>
        <extracomment>Words › Timed press: help</extracomment>
        <translation>タイミング入力の前に閉じるリングの横に出ます。</translation>
    </message>
    <message>
        <source>Mistimed press</source>
        <extracomment>Words: field</extracomment>
        <translation>入力失敗</translation>
    </message>
    <message>
        <source>Floats after a timed press that was early or late.</source>
        <extracomment>Words › Mistimed press: help</extracomment>
        <translation>タイミング入力が早すぎたか遅すぎたときに出ます。</translation>
    </message>
    <message>
        <source>Good press</source>
        <extracomment>Words: field</extracomment>
        <translation>グッドの入力</translation>
    </message>
    <message>
        <source>Floats after a timed press that was near the moment.</source>
        <extracomment>Words › Good press: help</extracomment>
        <translation>タイミング入力が近かったときに出ます。</translation>
    </message>
    <message>
        <source>Perfect press</source>
        <extracomment>Words: field</extracomment>
        <translation>パーフェクトの入力</translation>
    </message>
    <message>
        <source>Floats after a timed press that was right on it.</source>
        <extracomment>Words › Perfect press: help</extracomment>
        <translation>タイミング入力がぴったりのときに出ます。</translation>
    </message>
    <message>
        <source>Floats over a battler who returns a skill.</source>
        <extracomment>Words › Reflect: help</extracomment>
        <translation>スキルを跳ね返したバトラーの上に出ます。</translation>
    </message>
    <message>
        <source>Floats over a battler who takes another&apos;s hit.</source>
        <extracomment>Words › Cover: help</extracomment>
        <translation>身代わりになったバトラーの上に出ます。</translation>
    </message>
    <message>
        <source>The banner of a counterattack. Fills in {name}.</source>
        <extracomment>Words › Counter: help</extracomment>
        <translation>反撃の見出しです。{name} が入ります。</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <extracomment>Words: field</extracomment>
        <translation>中断</translation>
    </message>
    <message>
        <source>Floats over a battler whose charge is broken.</source>
        <extracomment>Words › Interrupted: help</extracomment>
        <translation>チャージを中断されたバトラーの上に出ます。</translation>
    </message>
    <message>
        <source>Extra turn</source>
        <extracomment>Words: field</extracomment>
        <translation>追加ターン</translation>
    </message>
    <message>
        <source>Floats over a battler who gains a turn.</source>
        <extracomment>Words › Extra turn: help</extracomment>
        <translation>ターンを得たバトラーの上に出ます。</translation>
    </message>
    <message>
        <source>Turn lost</source>
        <extracomment>Words: field</extracomment>
        <translation>ターン喪失</translation>
    </message>
    <message>
        <source>Floats over a battler who loses a turn.</source>
        <extracomment>Words › Turn lost: help</extracomment>
        <translation>ターンを失ったバトラーの上に出ます。</translation>
    </message>
    <message>
        <source>Hastened</source>
        <extracomment>Words: field</extracomment>
        <translation>加速</translation>
    </message>
    <message>
        <source>Floats over a battler whose turn comes sooner.</source>
        <extracomment>Words › Hastened: help</extracomment>
        <translation>ターンが早まったバトラーの上に出ます。</translation>
    </message>
    <message>
        <source>Delayed</source>
        <extracomment>Words: field</extracomment>
        <translation>遅延</translation>
    </message>
    <message>
        <source>Floats over a battler whose turn comes later.</source>
        <extracomment>Words › Delayed: help</extracomment>
        <translation>ターンが遅れたバトラーの上に出ます。</translation>
    </message>
    <message>
        <source>Acting</source>
        <extracomment>Words: field</extracomment>
        <translation>行動中</translation>
    </message>
    <message>
        <source>In the turn bar, under whoever is acting.</source>
        <extracomment>Words › Acting: help</extracomment>
        <translation>ターンバーで、行動中の者の下に出ます。</translation>
    </message>
    <message>
        <source>Reserve</source>
        <extracomment>Words: field</extracomment>
        <translation>控え</translation>
    </message>
    <message>
        <source>Marks a target who waits in reserve.</source>
        <extracomment>Words › Reserve: help</extracomment>
        <translation>控えにいる対象の印です。</translation>
    </message>
    <message>
        <source>Marks a target who has fallen.</source>
        <extracomment>Words › Fallen: help</extracomment>
        <translation>戦闘不能の対象の印です。</translation>
    </message>
    <message>
        <source>Namesake</source>
        <extracomment>Words: field</extracomment>
        <translation>同名の区別</translation>
    </message>
    <message>
        <source>Tells two of one name apart. Fills in {name} and {letter}.</source>
        <extracomment>Words › Namesake: help</extracomment>
        <translation>同じ名前の2体を区別します。{name} と {letter} が入ります。</translation>
    </message>
    <message>
        <source>Choose a cell</source>
        <extracomment>Words: field</extracomment>
        <translation>マスの選択</translation>
    </message>
    <message>
        <source>Asks where to move or aim on a field.</source>
        <extracomment>Words › Choose a cell: help</extracomment>
        <translation>フィールドで移動先や狙う場所を尋ねます。</translation>
    </message>
    <message>
        <source>The button under a number that is asked for.</source>
        <extracomment>Words › Confirm: help</extracomment>
        <translation>数値入力の下のボタンです。</translation>
    </message>
    <message>
        <source>Pre-emptive strike</source>
        <extracomment>Words: field</extracomment>
        <translation>先制攻撃</translation>
    </message>
    <message>
        <source>Opens a battle in which the heroes go first.</source>
        <extracomment>Words › Pre-emptive strike: help</extracomment>
        <translation>アクターが先に動く戦闘の冒頭に出ます。</translation>
    </message>
    <message>
        <source>Opens a battle in which the enemies go first.</source>
        <extracomment>Words › Ambush: help</extracomment>
        <translation>敵キャラが先に動く戦闘の冒頭に出ます。</translation>
    </message>
    <message>
        <source>Inspecting a battler</source>
        <extracomment>Words: group</extracomment>
        <translation>バトラーを調べる</translation>
    </message>
    <message>
        <source>Turns left</source>
        <extracomment>Words: field</extracomment>
        <translation>残りターン</translation>
    </message>
    <message>
        <source>Beside a state or a buff. Fills in {amount}.</source>
        <extracomment>Words › Turns left: help</extracomment>
        <translation>ステートや強化の横に出ます。{amount} が入ります。</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <extracomment>Words: field</extracomment>
        <translation>残り秒数</translation>
    </message>
    <message>
        <source>Beside a state that is counted in frames. Fills in {amount}.</source>
        <extracomment>Words › Seconds left: help</extracomment>
        <translation>フレームで数えるステートの横に出ます。{amount} が入ります。</translation>
    </message>
    <message>
        <source>No states</source>
        <extracomment>Words: field</extracomment>
        <translation>ステートなし</translation>
    </message>
    <message>
        <source>For a battler that is under none.</source>
        <extracomment>Words › No states: help</extracomment>
        <translation>何も付いていないバトラーに使います。</translation>
    </message>
    <message>
        <source>Weak to</source>
        <extracomment>Words: field</extracomment>
        <translation>弱点</translation>
    </message>
    <message>
        <source>An element that was found to hurt more. Fills in {name}.</source>
        <extracomment>Words › Weak to: help</extracomment>
        <translation>よく効くとわかった属性です。{name} が入ります。</translation>
    </message>
    <message>
        <source>Resists</source>
        <extracomment>Words: field</extracomment>
        <translation>耐性</translation>
    </message>
    <message>
        <source>An element that was found to hurt less. Fills in {name}.</source>
        <extracomment>Words › Resists: help</extracomment>
        <translation>効きにくいとわかった属性です。{name} が入ります。</translation>
    </message>
    <message>
        <source>Not weak to</source>
        <extracomment>Words: field</extracomment>
        <translation>弱点ではない</translation>
    </message>
    <message>
        <source>An element that was tried, and made no difference. Fills in {name}.</source>
        <extracomment>Words › Not weak to: help</extracomment>
        <translation>試したが差のなかった属性です。{name} が入ります。</translation>
    </message>
    <message>
        <source>Nothing known</source>
        <extracomment>Words: field</extracomment>
        <translation>情報なし</translation>
    </message>
    <message>
        <source>For an enemy that no element has hit.</source>
        <extracomment>Words › Nothing known: help</extracomment>
        <translation>どの属性も当てていない敵キャラに使います。</translation>
    </message>
    <message>
        <source>Stat raised</source>
        <extracomment>Words: field</extracomment>
        <translation>能力値の上昇</translation>
    </message>
    <message>
        <source>For a state with no description. Fills in {name}.</source>
        <extracomment>Words › Stat raised: help</extracomment>
        <translation>説明のないステートに使います。{name} が入ります。</translation>
    </message>
    <message>
        <source>Stat lowered</source>
        <extracomment>Words: field</extracomment>
        <translation>能力値の低下</translation>
    </message>
    <message>
        <source>Out of control</source>
        <extracomment>Words: field</extracomment>
        <translation>操作不能</translation>
    </message>
    <message>
        <source>For a state with no description, which chooses its holder&apos;s actions.</source>
        <extracomment>Words › Out of control: help</extracomment>
        <translation>説明がなく、保持者の行動を決めるステートに使います。</translation>
    </message>
    <message>
        <source>Hurts</source>
        <extracomment>Words: field</extracomment>
        <translation>継続ダメージ</translation>
    </message>
    <message>
        <source>For a state with no description, which deals damage as it ticks.</source>
        <extracomment>Words › Hurts: help</extracomment>
        <translation>説明がなく、発動ごとにダメージを与えるステートに使います。</translation>
    </message>
    <message>
        <source>Heals</source>
        <extracomment>Words: field</extracomment>
        <translation>継続回復</translation>
    </message>
    <message>
        <source>For a state with no description, which heals as it ticks.</source>
        <extracomment>Words › Heals: help</extracomment>
        <translation>説明がなく、発動ごとに回復するステートに使います。</translation>
    </message>
    <message>
        <source>Acts on expiry</source>
        <extracomment>Words: field</extracomment>
        <translation>期限切れで発動</translation>
    </message>
    <message>
        <source>For a state with no description, which has steps on expiry.</source>
        <extracomment>Words › Acts on expiry: help</extracomment>
        <translation>説明がなく、期限切れのステップがあるステートに使います。</translation>
    </message>
    <message>
        <source>Seals</source>
        <extracomment>Words: field</extracomment>
        <translation>封印する</translation>
    </message>
    <message>
        <source>For a state with no description, which seals skills.</source>
        <extracomment>Words › Seals: help</extracomment>
        <translation>説明がなく、スキルを封印するステートに使います。</translation>
    </message>
    <message>
        <source>Counters</source>
        <extracomment>Words: field</extracomment>
        <translation>反撃する</translation>
    </message>
    <message>
        <source>For a state with no description, which counters.</source>
        <extracomment>Words › Counters: help</extracomment>
        <translation>説明がなく、反撃するステートに使います。</translation>
    </message>
    <message>
        <source>Reflects</source>
        <extracomment>Words: field</extracomment>
        <translation>反射する</translation>
    </message>
    <message>
        <source>For a state with no description, which reflects.</source>
        <extracomment>Words › Reflects: help</extracomment>
        <translation>説明がなく、反射するステートに使います。</translation>
    </message>
    <message>
        <source>Covers</source>
        <extracomment>Words: field</extracomment>
        <translation>かばう</translation>
    </message>
    <message>
        <source>For a state with no description, which covers.</source>
        <extracomment>Words › Covers: help</extracomment>
        <translation>説明がなく、身代わりになるステートに使います。</translation>
    </message>
    <message>
        <source>For a state with no description, which gives more actions.</source>
        <extracomment>Words › Extra action: help</extracomment>
        <translation>説明がなく、行動回数を増やすステートに使います。</translation>
    </message>
    <message>
        <source>For a state with no description, which hides its holder.</source>
        <extracomment>Words › Untargetable: help</extracomment>
        <translation>説明がなく、保持者を隠すステートに使います。</translation>
    </message>
    <message>
        <source>Changes hits taken</source>
        <extracomment>Words: field</extracomment>
        <translation>受けるヒットを変える</translation>
    </message>
    <message>
        <source>For a state with no description, which reacts before a hit.</source>
        <extracomment>Words › Changes hits taken: help</extracomment>
        <translation>説明がなく、ヒットの直前に反応するステートに使います。</translation>
    </message>
    <message>
        <source>The title of a won battle.</source>
        <extracomment>Words › Victory: help</extracomment>
        <translation>勝った戦闘のタイトルです。</translation>
    </message>
    <message>
        <source>Game over</source>
        <extracomment>Words: field</extracomment>
        <translation>ゲームオーバー</translation>
    </message>
    <message>
        <source>The title of a lost battle.</source>
        <extracomment>Words › Game over: help</extracomment>
        <translation>負けた戦闘のタイトルです。</translation>
    </message>
    <message>
        <source>The title of a loss that play continues from.</source>
        <extracomment>Words › Story loss: help</extracomment>
        <translation>負けても続く戦闘のタイトルです。</translation>
    </message>
    <message>
        <source>Escaped</source>
        <extracomment>Words: field</extracomment>
        <translation>逃走成功</translation>
    </message>
    <message>
        <source>The title of a battle that the party ran from.</source>
        <extracomment>Words › Escaped: help</extracomment>
        <translation>パーティが逃げた戦闘のタイトルです。</translation>
    </message>
    <message>
        <source>Aborted</source>
        <extracomment>Words: field</extracomment>
        <translation>中断</translation>
    </message>
    <message>
        <source>The title of a battle that was stopped.</source>
        <extracomment>Words › Aborted: help</extracomment>
        <translation>途中で止められた戦闘のタイトルです。</translation>
    </message>
    <message>
        <source>Stalemate</source>
        <extracomment>Words: field</extracomment>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>The title of a battle that nobody could win.</source>
        <extracomment>Words › Stalemate: help</extracomment>
        <translation>決着のつかなかった戦闘のタイトルです。</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>Words: field</extracomment>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>In the player, after a battle.</source>
        <extracomment>Words › Play again: help</extracomment>
        <translation>プレイヤーアプリで、戦闘のあとに出ます。</translation>
    </message>
    <message>
        <source>Another battle</source>
        <extracomment>Words: field</extracomment>
        <translation>別の戦闘</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>Words: field</extracomment>
        <translation>終了</translation>
    </message>
    <message>
        <source>Shown when a hero gains experience. Fills in {target} and {amount}.</source>
        <extracomment>Words › Experience: help</extracomment>
        <translation>アクターが経験値を得たときに出ます。{target} と {amount} が入ります。</translation>
    </message>
    <message>
        <source>Equal experience</source>
        <extracomment>Words: field</extracomment>
        <translation>同じ経験値</translation>
    </message>
    <message>
        <source>Shown when all heroes gain the same experience. Fills in {amount}.</source>
        <extracomment>Words › Equal experience: help</extracomment>
        <translation>全アクターが同じ経験値を得たときに出ます。{amount} が入ります。</translation>
    </message>
    <message>
        <source>Beside a hero&apos;s experience bar. Fills in {value}.</source>
        <extracomment>Words › Level: help</extracomment>
        <translation>アクターの経験値バーの横に出ます。{value} が入ります。</translation>
    </message>
    <message>
        <source>Experience won</source>
        <extracomment>Words: field</extracomment>
        <translation>獲得経験値</translation>
    </message>
    <message>
        <source>Beside a hero&apos;s experience bar. Fills in {amount}.</source>
        <extracomment>Words › Experience won: help</extracomment>
        <translation>アクターの経験値バーの横に出ます。{amount} が入ります。</translation>
    </message>
    <message>
        <source>Level up</source>
        <extracomment>Words: field</extracomment>
        <translation>レベルアップ</translation>
    </message>
    <message>
        <source>Shown when a hero gains a level. Fills in {target} and {value}.</source>
        <extracomment>Words › Level up: help</extracomment>
        <translation>アクターのレベルが上がったときに出ます。{target} と {value} が入ります。</translation>
    </message>
    <message>
        <source>Skill learnt</source>
        <extracomment>Words: field</extracomment>
        <translation>スキル習得</translation>
    </message>
    <message>
        <source>Shown when a hero learns a skill. Fills in {target} and {name}.</source>
        <extracomment>Words › Skill learnt: help</extracomment>
        <translation>アクターがスキルを習得したときに出ます。{target} と {name} が入ります。</translation>
    </message>
    <message>
        <source>Items gained</source>
        <extracomment>Words: field</extracomment>
        <translation>アイテム獲得</translation>
    </message>
    <message>
        <source>Shown when the party gets items. Fills in {amount} and {name}.</source>
        <extracomment>Words › Items gained: help</extracomment>
        <translation>パーティがアイテムを得たときに出ます。{amount} と {name} が入ります。</translation>
    </message>
    <message>
        <source>Items lost</source>
        <extracomment>Words: field</extracomment>
        <translation>アイテム喪失</translation>
    </message>
    <message>
        <source>Shown when the party loses items. Fills in {amount} and {name}.</source>
        <extracomment>Words › Items lost: help</extracomment>
        <translation>パーティがアイテムを失ったときに出ます。{amount} と {name} が入ります。</translation>
    </message>
    <message>
        <source>Money gained</source>
        <extracomment>Words: field</extracomment>
        <translation>お金獲得</translation>
    </message>
    <message>
        <source>Shown when the party gets money. Fills in {amount} and {name}.</source>
        <extracomment>Words › Money gained: help</extracomment>
        <translation>パーティがお金を得たときに出ます。{amount} と {name} が入ります。</translation>
    </message>
    <message>
        <source>Money lost</source>
        <extracomment>Words: field</extracomment>
        <translation>お金喪失</translation>
    </message>
    <message>
        <source>Shown when the party loses money. Fills in {amount} and {name}.</source>
        <extracomment>Words › Money lost: help</extracomment>
        <translation>パーティがお金を失ったときに出ます。{amount} と {name} が入ります。</translation>
    </message>
    <message>
        <source>Shown when a hero joins the party. Fills in {name}.</source>
        <extracomment>Words › Recruit: help</extracomment>
        <translation>アクターがパーティに加わったときに出ます。{name} が入ります。</translation>
    </message>
    <message>
        <source>On a route</source>
        <extracomment>Words: group</extracomment>
        <translation>ルート上</translation>
    </message>
    <message>
        <source>How to walk</source>
        <extracomment>Words: field</extracomment>
        <translation>歩き方</translation>
    </message>
    <message>
        <source>Shown until the first step.</source>
        <extracomment>Words › How to walk: help</extracomment>
        <translation>最初の1歩まで表示されます。</translation>
    </message>
    <message>
        <source>How to walk by touch</source>
        <extracomment>Words: field</extracomment>
        <translation>タッチでの歩き方</translation>
    </message>
    <message>
        <source>Takes its place on a touch screen.</source>
        <extracomment>Words › How to walk by touch: help</extracomment>
        <translation>タッチ画面で代わりに表示されます。</translation>
    </message>
    <message>
        <source>Rest</source>
        <extracomment>Words: field</extracomment>
        <translation>休憩</translation>
    </message>
    <message>
        <source>Shown when the party steps on a rest.</source>
        <extracomment>Words › Rest: help</extracomment>
        <translation>パーティが休憩地点に入ったときに出ます。</translation>
    </message>
    <message>
        <source>No way</source>
        <extracomment>Words: field</extracomment>
        <translation>道がない</translation>
    </message>
    <message>
        <source>Shown after a click on a cell that cannot be reached.</source>
        <extracomment>Words › No way: help</extracomment>
        <translation>行けないマスをクリックしたときに出ます。</translation>
    </message>
    <message>
        <source>The title of a finished route.</source>
        <extracomment>Words › Goal: help</extracomment>
        <translation>踏破したルートのタイトルです。</translation>
    </message>
    <message>
        <source>Tally</source>
        <extracomment>Words: field</extracomment>
        <translation>集計</translation>
    </message>
    <message>
        <source>Under that title. Fills in {amount} fights and {value} steps.</source>
        <extracomment>Words › Tally: help</extracomment>
        <translation>そのタイトルの下に出ます。戦闘数 {amount} と歩数 {value} が入ります。</translation>
    </message>
    <message>
        <source>Retry</source>
        <extracomment>Words: field</extracomment>
        <translation>リトライ</translation>
    </message>
    <message>
        <source>Offered after a defeat.</source>
        <extracomment>Words › Retry: help</extracomment>
        <translation>敗北のあとに出る選択肢です。</translation>
    </message>
    <message>
        <source>From the last rest</source>
        <extracomment>Words: field</extracomment>
        <translation>最後の休憩地点から</translation>
    </message>
    <message>
        <source>From the start</source>
        <extracomment>Words: field</extracomment>
        <translation>スタートから</translation>
    </message>
    <message>
        <source>Takes its place if the party has not rested yet.</source>
        <extracomment>Words › From the start: help</extracomment>
        <translation>パーティがまだ休憩していない場合に代わりに出ます。</translation>
    </message>
    <message>
        <source>Start over</source>
        <extracomment>Words: field</extracomment>
        <translation>最初からやり直す</translation>
    </message>
    <message>
        <source>In the player, for a route that was left part way. Fills in {name}.</source>
        <extracomment>Words › Start over: help</extracomment>
        <translation>プレイヤーアプリで、途中でやめたルートに出ます。{name} が入ります。</translation>
    </message>
    <message>
        <source>The party screen</source>
        <extracomment>Words: group</extracomment>
        <translation>パーティ画面</translation>
    </message>
    <message>
        <source>The screen&apos;s title, and the button that opens it.</source>
        <extracomment>Words › Party: help</extracomment>
        <translation>画面のタイトルと、それを開くボタンです。</translation>
    </message>
    <message>
        <source>Party, with its key</source>
        <extracomment>Words: field</extracomment>
        <translation>パーティ（キー付き）</translation>
    </message>
    <message>
        <source>The button, where there is a keyboard.</source>
        <extracomment>Words › Party, with its key: help</extracomment>
        <translation>キーボードがある場合のボタンです。</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>Words: field</extracomment>
        <translation>戻る</translation>
    </message>
    <message>
        <source>The button that goes back.</source>
        <extracomment>Words › Back: help</extracomment>
        <translation>戻るボタンです。</translation>
    </message>
    <message>
        <source>Equip</source>
        <extracomment>Equip: label</extracomment>
        <translation>装備する</translation>
    </message>
    <message>
        <source>A hero&apos;s command.</source>
        <extracomment>Words › Equip: help</extracomment>
        <translation>アクターのコマンドです。</translation>
    </message>
    <message>
        <source>Use a skill</source>
        <extracomment>Words: field</extracomment>
        <translation>スキルを使う</translation>
    </message>
    <message>
        <source>Use an item</source>
        <extracomment>Words: field</extracomment>
        <translation>アイテムを使う</translation>
    </message>
    <message>
        <source>Swap places</source>
        <extracomment>Words: field</extracomment>
        <translation>並び替え</translation>
    </message>
    <message>
        <source>A hero&apos;s command, for the order and the reserve.</source>
        <extracomment>Words › Swap places: help</extracomment>
        <translation>隊列と控えを入れ替える、アクターのコマンドです。</translation>
    </message>
    <message>
        <source>Take off</source>
        <extracomment>Words: field</extracomment>
        <translation>外す</translation>
    </message>
    <message>
        <source>A line among the equipment. Fills in {name}.</source>
        <extracomment>Words › Take off: help</extracomment>
        <translation>装備の一覧にある行です。{name} が入ります。</translation>
    </message>
    <message>
        <source>Beside a hero who waits behind the line.</source>
        <extracomment>Words › In reserve: help</extracomment>
        <translation>隊列の後ろで待機するアクターの横に出ます。</translation>
    </message>
    <message>
        <source>Empty list</source>
        <extracomment>Words: field</extracomment>
        <translation>空のリスト</translation>
    </message>
    <message>
        <source>For a command whose list is empty.</source>
        <extracomment>Words › Empty list: help</extracomment>
        <translation>リストが空のコマンドに使います。</translation>
    </message>
    <message>
        <source>Cannot equip</source>
        <extracomment>Words: field</extracomment>
        <translation>装備不可</translation>
    </message>
    <message>
        <source>For equipment that is meant for others. Fills in {actor}.</source>
        <extracomment>Words › Cannot equip: help</extracomment>
        <translation>ほかの者専用の装備に使います。{actor} が入ります。</translation>
    </message>
    <message>
        <source>Only in a fight</source>
        <extracomment>Words: field</extracomment>
        <translation>戦闘中のみ</translation>
    </message>
    <message>
        <source>For a skill or an item that the party screen refuses.</source>
        <extracomment>Words › Only in a fight: help</extracomment>
        <translation>パーティ画面で使えないスキルやアイテムに使います。</translation>
    </message>
    <message>
        <source>No effect</source>
        <extracomment>Words: field</extracomment>
        <translation>効果なし</translation>
    </message>
    <message>
        <source>For a skill or an item that would change nothing.</source>
        <extracomment>Words › No effect: help</extracomment>
        <translation>何も変化しないスキルやアイテムに使います。</translation>
    </message>
    <message>
        <source>Nobody left</source>
        <extracomment>Words: field</extracomment>
        <translation>戦える者がいない</translation>
    </message>
    <message>
        <source>For a swap that would leave only the fallen in the line.</source>
        <extracomment>Words › Nobody left: help</extracomment>
        <translation>隊列が戦闘不能者だけになる入れ替えに使います。</translation>
    </message>
    <message>
        <source>Why a choice is refused</source>
        <extracomment>Words: group</extracomment>
        <translation>選べない理由</translation>
    </message>
    <message>
        <source>Too little in a pool</source>
        <extracomment>Words: field</extracomment>
        <translation>リソース不足</translation>
    </message>
    <message>
        <source>Shown when a battler cannot pay a cost. Fills in {amount}, {name}, {actor} and {value}.</source>
        <extracomment>Words › Too little in a pool: help</extracomment>
        <translation>バトラーがコストを払えないときに出ます。{amount}、{name}、{actor}、{value} が入ります。</translation>
    </message>
    <message>
        <source>Too few items or too little money</source>
        <extracomment>Words: field</extracomment>
        <translation>アイテムやお金の不足</translation>
    </message>
    <message>
        <source>Shown when the party cannot pay a cost. Fills in {amount}, {name} and {value}.</source>
        <extracomment>Words › Too few items or too little money: help</extracomment>
        <translation>パーティがコストを払えないときに出ます。{amount}、{name}、{value} が入ります。</translation>
    </message>
    <message>
        <source>Cost unmet</source>
        <extracomment>Words: field</extracomment>
        <translation>コスト不足</translation>
    </message>
    <message>
        <source>For an action that was chosen while it could be paid for.</source>
        <extracomment>Words › Cost unmet: help</extracomment>
        <translation>選んだ時点では払えた行動に使います。</translation>
    </message>
    <message>
        <source>Cooling down</source>
        <extracomment>Words: field</extracomment>
        <translation>クールダウン中</translation>
    </message>
    <message>
        <source>Shown when a skill is not ready yet. Fills in {amount}.</source>
        <extracomment>Words › Cooling down: help</extracomment>
        <translation>スキルがまだ使えないときに出ます。{amount} が入ります。</translation>
    </message>
    <message>
        <source>Sealed</source>
        <extracomment>Words: field</extracomment>
        <translation>封印中</translation>
    </message>
    <message>
        <source>The skill is sealed by a trait.</source>
        <extracomment>Words › Sealed: help</extracomment>
        <translation>スキルが特徴で封印されています。</translation>
    </message>
    <message>
        <source>Condition fails</source>
        <extracomment>Words: field</extracomment>
        <translation>条件不成立</translation>
    </message>
    <message>
        <source>For a skill that gives no reason of its own.</source>
        <extracomment>Words › Condition fails: help</extracomment>
        <translation>独自の理由がないスキルに使います。</translation>
    </message>
    <message>
        <source>No target</source>
        <extracomment>Words: field</extracomment>
        <translation>対象なし</translation>
    </message>
    <message>
        <source>Nobody can be aimed at.</source>
        <extracomment>Words › No target: help</extracomment>
        <translation>狙える者がいません。</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <extracomment>Words: field</extracomment>
        <translation>射程外</translation>
    </message>
    <message>
        <source>The target or the cell is too far away.</source>
        <extracomment>Words › Out of reach: help</extracomment>
        <translation>対象やマスが遠すぎます。</translation>
    </message>
    <message>
        <source>Out of sight</source>
        <extracomment>Words: field</extracomment>
        <translation>視線が通らない</translation>
    </message>
    <message>
        <source>Blocked terrain hides the target or the cell.</source>
        <extracomment>Words › Out of sight: help</extracomment>
        <translation>通行不可の地形が対象やマスを遮っています。</translation>
    </message>
    <message>
        <source>No escape</source>
        <extracomment>Words: field</extracomment>
        <translation>逃走不可</translation>
    </message>
    <message>
        <source>The troop cannot be run from.</source>
        <extracomment>Words › No escape: help</extracomment>
        <translation>この敵グループからは逃げられません。</translation>
    </message>
    <message>
        <source>Already moved</source>
        <extracomment>Words: field</extracomment>
        <translation>移動済み</translation>
    </message>
    <message>
        <source>A turn holds one move.</source>
        <extracomment>Words › Already moved: help</extracomment>
        <translation>移動は1ターンに1回です。</translation>
    </message>
    <message>
        <source>Already acted</source>
        <extracomment>Words: field</extracomment>
        <translation>行動済み</translation>
    </message>
    <message>
        <source>A turn holds one action.</source>
        <extracomment>Words › Already acted: help</extracomment>
        <translation>行動は1ターンに1回です。</translation>
    </message>
    <message>
        <source>Empty menu</source>
        <extracomment>Words: field</extracomment>
        <translation>空のメニュー</translation>
    </message>
    <message>
        <source>The menu has no lines.</source>
        <extracomment>Words › Empty menu: help</extracomment>
        <translation>メニューに行がありません。</translation>
    </message>
    <message>
        <source>Not offered</source>
        <extracomment>Words: field</extracomment>
        <translation>メニューにない</translation>
    </message>
    <message>
        <source>None of the hero&apos;s menus holds the skill or item.</source>
        <extracomment>Words › Not offered: help</extracomment>
        <translation>アクターのどのメニューにも、そのスキルやアイテムがありません。</translation>
    </message>
    <message>
        <source>Wrong target</source>
        <extracomment>Words: field</extracomment>
        <translation>対象が違う</translation>
    </message>
    <message>
        <source>The target is not one that the skill allows.</source>
        <extracomment>Words › Wrong target: help</extracomment>
        <translation>スキルで選べる対象ではありません。</translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <extracomment>Words: field</extracomment>
        <translation>回答が違う</translation>
    </message>
    <message>
        <source>The answer is out of range.</source>
        <extracomment>Words › Wrong answer: help</extracomment>
        <translation>回答が範囲外です。</translation>
    </message>
    <message>
        <source>Wrong moment</source>
        <extracomment>Words: field</extracomment>
        <translation>順番が違う</translation>
    </message>
    <message>
        <source>It is someone else&apos;s turn.</source>
        <extracomment>Words › Wrong moment: help</extracomment>
        <translation>ほかの者のターンです。</translation>
    </message>
    <message>
        <source>A state has taken the turn.</source>
        <extracomment>Words › Cannot act: help</extracomment>
        <translation>ステートにターンを奪われました。</translation>
    </message>
    <message>
        <source>The log</source>
        <extracomment>Words: group</extracomment>
        <translation>ログ</translation>
    </message>
    <message>
        <source>The first line of the log.</source>
        <extracomment>Words › Battle starts: help</extracomment>
        <translation>ログの最初の行です。</translation>
    </message>
    <message>
        <source>Pass</source>
        <extracomment>Words: field</extracomment>
        <translation>何もしない</translation>
    </message>
    <message>
        <source>Shown when a battler does nothing. Fills in {actor}.</source>
        <extracomment>Words › Pass: help</extracomment>
        <translation>バトラーが何もしないときに出ます。{actor} が入ります。</translation>
    </message>
    <message>
        <source>Turn taken by a state</source>
        <extracomment>Words: field</extracomment>
        <translation>ステートで行動不能</translation>
    </message>
    <message>
        <source>Shown when a state costs a battler its turn. Fills in {actor}.</source>
        <extracomment>Words › Turn taken by a state: help</extracomment>
        <translation>ステートでバトラーがターンを失ったときに出ます。{actor} が入ります。</translation>
    </message>
    <message>
        <source>Shown when a battler starts charging. Fills in {actor} and {name}.</source>
        <extracomment>Words › Charge: help</extracomment>
        <translation>バトラーがチャージを始めたときに出ます。{actor} と {name} が入ります。</translation>
    </message>
    <message>
        <source>Action</source>
        <extracomment>Words: field</extracomment>
        <translation>行動</translation>
    </message>
    <message>
        <source>Shown when a skill or an item is used. Fills in {actor} and {name}.</source>
        <extracomment>Words › Action: help</extracomment>
        <translation>スキルやアイテムを使ったときに出ます。{actor} と {name} が入ります。</translation>
    </message>
    <message>
        <source>Counterattack</source>
        <extracomment>Words: field</extracomment>
        <translation>反撃</translation>
    </message>
    <message>
        <source>Shown when a battler strikes back. Fills in {actor} and {name}.</source>
        <extracomment>Words › Counterattack: help</extracomment>
        <translation>バトラーが反撃したときに出ます。{actor} と {name} が入ります。</translation>
    </message>
    <message>
        <source>Action fails</source>
        <extracomment>Words: field</extracomment>
        <translation>行動失敗</translation>
    </message>
    <message>
        <source>Shown when an action cannot go off. Fills in {actor}, {name} and {reason}.</source>
        <extracomment>Words › Action fails: help</extracomment>
        <translation>行動を発動できないときに出ます。{actor}、{name}、{reason} が入ります。</translation>
    </message>
    <message>
        <source>Charge broken</source>
        <extracomment>Words: field</extracomment>
        <translation>チャージ中断</translation>
    </message>
    <message>
        <source>Shown when a charging skill is lost. Fills in {target} and {name}.</source>
        <extracomment>Words › Charge broken: help</extracomment>
        <translation>チャージ中のスキルが失われたときに出ます。{target} と {name} が入ります。</translation>
    </message>
    <message>
        <source>Cost paid</source>
        <extracomment>Words: field</extracomment>
        <translation>コストの支払い</translation>
    </message>
    <message>
        <source>Shown when a battler pays from a pool. Fills in {target}, {amount} and {name}.</source>
        <extracomment>Words › Cost paid: help</extracomment>
        <translation>バトラーがリソースを払ったときに出ます。{target}、{amount}、{name} が入ります。</translation>
    </message>
    <message>
        <source>Target missed</source>
        <extracomment>Words: field</extracomment>
        <translation>対象にミス</translation>
    </message>
    <message>
        <source>Shown when a skill misses. Fills in {actor} and {target}.</source>
        <extracomment>Words › Target missed: help</extracomment>
        <translation>スキルがミスしたときに出ます。{actor} と {target} が入ります。</translation>
    </message>
    <message>
        <source>Target dodges</source>
        <extracomment>Words: field</extracomment>
        <translation>対象が回避</translation>
    </message>
    <message>
        <source>Shown when a skill is evaded. Fills in {target}.</source>
        <extracomment>Words › Target dodges: help</extracomment>
        <translation>スキルが回避されたときに出ます。{target} が入ります。</translation>
    </message>
    <message>
        <source>Skill returned</source>
        <extracomment>Words: field</extracomment>
        <translation>スキルの反射</translation>
    </message>
    <message>
        <source>Shown when a skill is reflected. Fills in {actor} and {target}.</source>
        <extracomment>Words › Skill returned: help</extracomment>
        <translation>スキルが反射されたときに出ます。{actor} と {target} が入ります。</translation>
    </message>
    <message>
        <source>Hit taken for another</source>
        <extracomment>Words: field</extracomment>
        <translation>身代わり</translation>
    </message>
    <message>
        <source>Shown when a battler covers an ally. Fills in {actor} and {target}.</source>
        <extracomment>Words › Hit taken for another: help</extracomment>
        <translation>バトラーが味方をかばったときに出ます。{actor} と {target} が入ります。</translation>
    </message>
    <message>
        <source>Shown when a battler loses life. Fills in {target} and {amount}.</source>
        <extracomment>Words › Damage: help</extracomment>
        <translation>バトラーがライフを失ったときに出ます。{target} と {amount} が入ります。</translation>
    </message>
    <message>
        <source>Damage to another pool</source>
        <extracomment>Words: field</extracomment>
        <translation>ほかのリソースへのダメージ</translation>
    </message>
    <message>
        <source>Shown when a hit takes from a pool that is not life. Fills in {target}, {amount} and {name}.</source>
        <extracomment>Words › Damage to another pool: help</extracomment>
        <translation>ヒットがライフ以外のリソースを減らしたときに出ます。{target}、{amount}、{name} が入ります。</translation>
    </message>
    <message>
        <source>Shown when a pool is healed. Fills in {target}, {amount} and {name}.</source>
        <extracomment>Words › Healing: help</extracomment>
        <translation>リソースが回復したときに出ます。{target}、{amount}、{name} が入ります。</translation>
    </message>
    <message>
        <source>Hit cancelled</source>
        <extracomment>Words: field</extracomment>
        <translation>ヒットの無効化</translation>
    </message>
    <message>
        <source>Shown when a reaction stops a hit. Fills in {target}.</source>
        <extracomment>Words › Hit cancelled: help</extracomment>
        <translation>リアクションがヒットを止めたときに出ます。{target} が入ります。</translation>
    </message>
    <message>
        <source>Pool set</source>
        <extracomment>Words: field</extracomment>
        <translation>リソースの設定</translation>
    </message>
    <message>
        <source>Shown when a step sets a pool outright. Fills in {target}, {value} and {name}.</source>
        <extracomment>Words › Pool set: help</extracomment>
        <translation>ステップがリソースを直接設定したときに出ます。{target}、{value}、{name} が入ります。</translation>
    </message>
    <message>
        <source>State added</source>
        <extracomment>Words: field</extracomment>
        <translation>ステート付加</translation>
    </message>
    <message>
        <source>Shown when a battler gains a state. Fills in {target} and {name}.</source>
        <extracomment>Words › State added: help</extracomment>
        <translation>バトラーにステートが付いたときに出ます。{target} と {name} が入ります。</translation>
    </message>
    <message>
        <source>State stacked</source>
        <extracomment>Words: field</extracomment>
        <translation>ステートのスタック</translation>
    </message>
    <message>
        <source>Shown when a state&apos;s stacks change. Fills in {target}, {name} and {amount}.</source>
        <extracomment>Words › State stacked: help</extracomment>
        <translation>ステートのスタックが変わったときに出ます。{target}、{name}、{amount} が入ります。</translation>
    </message>
    <message>
        <source>State removed</source>
        <extracomment>Words: field</extracomment>
        <translation>ステート解除</translation>
    </message>
    <message>
        <source>Shown when a state ends. Fills in {target} and {name}.</source>
        <extracomment>Words › State removed: help</extracomment>
        <translation>ステートが終わったときに出ます。{target} と {name} が入ります。</translation>
    </message>
    <message>
        <source>State ticks or expires</source>
        <extracomment>Words: field</extracomment>
        <translation>ステートの発動・期限切れ</translation>
    </message>
    <message>
        <source>Shown when a state runs its steps. Fills in {target} and {name}.</source>
        <extracomment>Words › State ticks or expires: help</extracomment>
        <translation>ステートがステップを実行するときに出ます。{target} と {name} が入ります。</translation>
    </message>
    <message>
        <source>State resisted</source>
        <extracomment>Words: field</extracomment>
        <translation>ステートに抵抗</translation>
    </message>
    <message>
        <source>Shown when a state fails to land. Fills in {target} and {name}.</source>
        <extracomment>Words › State resisted: help</extracomment>
        <translation>ステートが付かなかったときに出ます。{target} と {name} が入ります。</translation>
    </message>
    <message>
        <source>Shown when a buff raises a stat. Fills in {target} and {name}.</source>
        <extracomment>Words › Buff: help</extracomment>
        <translation>強化で能力値が上がったときに出ます。{target} と {name} が入ります。</translation>
    </message>
    <message>
        <source>Debuff</source>
        <extracomment>Words: field</extracomment>
        <translation>弱体</translation>
    </message>
    <message>
        <source>Shown when a buff lowers a stat. Fills in {target} and {name}.</source>
        <extracomment>Words › Debuff: help</extracomment>
        <translation>弱体で能力値が下がったときに出ます。{target} と {name} が入ります。</translation>
    </message>
    <message>
        <source>Buff ends</source>
        <extracomment>Words: field</extracomment>
        <translation>強化の終了</translation>
    </message>
    <message>
        <source>Shown when a stat goes back to normal. Fills in {target} and {name}.</source>
        <extracomment>Words › Buff ends: help</extracomment>
        <translation>能力値が元に戻ったときに出ます。{target} と {name} が入ります。</translation>
    </message>
    <message>
        <source>Stat grows</source>
        <extracomment>Words: field</extracomment>
        <translation>能力値の成長</translation>
    </message>
    <message>
        <source>Shown when a stat changes for good. Fills in {target}, {name} and {change}.</source>
        <extracomment>Words › Stat grows: help</extracomment>
        <translation>能力値が永続的に変わったときに出ます。{target}、{name}、{change} が入ります。</translation>
    </message>
    <message>
        <source>Shown when a battler runs out of life. Fills in {target}.</source>
        <extracomment>Words › Fall: help</extracomment>
        <translation>バトラーのライフが尽きたときに出ます。{target} が入ります。</translation>
    </message>
    <message>
        <source>Revival</source>
        <extracomment>Words: field</extracomment>
        <translation>蘇生</translation>
    </message>
    <message>
        <source>Shown when a fallen battler gets up. Fills in {target}.</source>
        <extracomment>Words › Revival: help</extracomment>
        <translation>戦闘不能のバトラーが復活したときに出ます。{target} が入ります。</translation>
    </message>
    <message>
        <source>Entrance</source>
        <extracomment>Words: field</extracomment>
        <translation>登場</translation>
    </message>
    <message>
        <source>Shown when a battler enters the fight. Fills in {target}.</source>
        <extracomment>Words › Entrance: help</extracomment>
        <translation>バトラーが戦闘に加わったときに出ます。{target} が入ります。</translation>
    </message>
    <message>
        <source>Summon on a full field</source>
        <extracomment>Words: field</extracomment>
        <translation>空きマスのない召喚</translation>
    </message>
    <message>
        <source>Shown when a summon finds no free cell. Fills in {actor} and {name}.</source>
        <extracomment>Words › Summon on a full field: help</extracomment>
        <translation>召喚先の空きマスがないときに出ます。{actor} と {name} が入ります。</translation>
    </message>
    <message>
        <source>Summon into a full battle</source>
        <extracomment>Words: field</extracomment>
        <translation>定員超過の召喚</translation>
    </message>
    <message>
        <source>Shown when a summon would make too many battlers. Fills in {actor}, {name} and {amount}.</source>
        <extracomment>Words › Summon into a full battle: help</extracomment>
        <translation>召喚でバトラーが多くなりすぎるときに出ます。{actor}、{name}、{amount} が入ります。</translation>
    </message>
    <message>
        <source>Swap</source>
        <extracomment>Words: field</extracomment>
        <translation>交代</translation>
    </message>
    <message>
        <source>Shown when a hero takes another&apos;s place. Fills in {target} and {actor}.</source>
        <extracomment>Words › Swap: help</extracomment>
        <translation>アクターが交代したときに出ます。{target} と {actor} が入ります。</translation>
    </message>
    <message>
        <source>Exit</source>
        <extracomment>Words: field</extracomment>
        <translation>退場</translation>
    </message>
    <message>
        <source>Shown when a battler leaves the fight. Fills in {target}.</source>
        <extracomment>Words › Exit: help</extracomment>
        <translation>バトラーが戦闘から去ったときに出ます。{target} が入ります。</translation>
    </message>
    <message>
        <source>To the reserve</source>
        <extracomment>Words: field</extracomment>
        <translation>控えへ</translation>
    </message>
    <message>
        <source>Shown when a hero steps out of the line. Fills in {target}.</source>
        <extracomment>Words › To the reserve: help</extracomment>
        <translation>アクターが隊列から下がったときに出ます。{target} が入ります。</translation>
    </message>
    <message>
        <source>Transformation</source>
        <extracomment>Words: field</extracomment>
        <translation>変身</translation>
    </message>
    <message>
        <source>Shown when an enemy becomes another. Fills in {target} and {name}.</source>
        <extracomment>Words › Transformation: help</extracomment>
        <translation>敵キャラが変身したときに出ます。{target} と {name} が入ります。</translation>
    </message>
    <message>
        <source>Shown when an enemy starts a phase. Fills in {target} and {name}.</source>
        <extracomment>Words › Phase: help</extracomment>
        <translation>敵キャラのフェーズが始まったときに出ます。{target} と {name} が入ります。</translation>
    </message>
    <message>
        <source>Move on a field</source>
        <extracomment>Words: field</extracomment>
        <translation>フィールドでの移動</translation>
    </message>
    <message>
        <source>Shown when a battler walks to a cell. Fills in {actor}, {column} and {row}.</source>
        <extracomment>Words › Move on a field: help</extracomment>
        <translation>バトラーがマスへ歩いたときに出ます。{actor}、{column}、{row} が入ります。</translation>
    </message>
    <message>
        <source>Pushed on a field</source>
        <extracomment>Words: field</extracomment>
        <translation>フィールドで押された</translation>
    </message>
    <message>
        <source>Shown when a battler is pushed or pulled. Fills in {actor}, {column} and {row}.</source>
        <extracomment>Words › Pushed on a field: help</extracomment>
        <translation>バトラーが押されたか引かれたときに出ます。{actor}、{column}、{row} が入ります。</translation>
    </message>
    <message>
        <source>Hazard laid</source>
        <extracomment>Words: field</extracomment>
        <translation>地形効果の設置</translation>
    </message>
    <message>
        <source>Shown when a step lays a hazard. Fills in {name}.</source>
        <extracomment>Words › Hazard laid: help</extracomment>
        <translation>ステップが地形効果を設置したときに出ます。{name} が入ります。</translation>
    </message>
    <message>
        <source>Hazard ends</source>
        <extracomment>Words: field</extracomment>
        <translation>地形効果の終了</translation>
    </message>
    <message>
        <source>Shown when a hazard&apos;s time runs out. Fills in {name}.</source>
        <extracomment>Words › Hazard ends: help</extracomment>
        <translation>地形効果の時間が切れたときに出ます。{name} が入ります。</translation>
    </message>
    <message>
        <source>Hazard acts</source>
        <extracomment>Words: field</extracomment>
        <translation>地形効果の発動</translation>
    </message>
    <message>
        <source>Shown before a hazard&apos;s steps run. Fills in {target} and {name}.</source>
        <extracomment>Words › Hazard acts: help</extracomment>
        <translation>地形効果のステップの前に出ます。{target} と {name} が入ります。</translation>
    </message>
    <message>
        <source>Turn granted</source>
        <extracomment>Words: field</extracomment>
        <translation>ターンの付与</translation>
    </message>
    <message>
        <source>Shown when a battler gains turns. Fills in {target}.</source>
        <extracomment>Words › Turn granted: help</extracomment>
        <translation>バトラーがターンを得たときに出ます。{target} が入ります。</translation>
    </message>
    <message>
        <source>Turn spent</source>
        <extracomment>Words: field</extracomment>
        <translation>ターンの消費</translation>
    </message>
    <message>
        <source>Shown when a battler loses turns. Fills in {target}.</source>
        <extracomment>Words › Turn spent: help</extracomment>
        <translation>バトラーがターンを失ったときに出ます。{target} が入ります。</translation>
    </message>
    <message>
        <source>Gauge pushed</source>
        <extracomment>Words: field</extracomment>
        <translation>ゲージの前進</translation>
    </message>
    <message>
        <source>Shown when a battler&apos;s turn comes sooner. Fills in {target}.</source>
        <extracomment>Words › Gauge pushed: help</extracomment>
        <translation>バトラーのターンが早まったときに出ます。{target} が入ります。</translation>
    </message>
    <message>
        <source>Gauge set back</source>
        <extracomment>Words: field</extracomment>
        <translation>ゲージの後退</translation>
    </message>
    <message>
        <source>Shown when a battler&apos;s turn comes later. Fills in {target}.</source>
        <extracomment>Words › Gauge set back: help</extracomment>
        <translation>バトラーのターンが遅れたときに出ます。{target} が入ります。</translation>
    </message>
    <message>
        <source>Timer starts</source>
        <extracomment>Words: field</extracomment>
        <translation>タイマー開始</translation>
    </message>
    <message>
        <source>Shown when a countdown begins. Fills in {name} and {value}.</source>
        <extracomment>Words › Timer starts: help</extracomment>
        <translation>カウントダウンが始まったときに出ます。{name} と {value} が入ります。</translation>
    </message>
    <message>
        <source>Timer stops</source>
        <extracomment>Words: field</extracomment>
        <translation>タイマー停止</translation>
    </message>
    <message>
        <source>Shown when a countdown is halted. Fills in {name} and {value}.</source>
        <extracomment>Words › Timer stops: help</extracomment>
        <translation>カウントダウンが止まったときに出ます。{name} と {value} が入ります。</translation>
    </message>
    <message>
        <source>Troop event</source>
        <extracomment>Words: field</extracomment>
        <translation>バトルイベント</translation>
    </message>
    <message>
        <source>Shown when an event runs. Fills in {name}.</source>
        <extracomment>Words › Troop event: help</extracomment>
        <translation>イベントの実行時に出ます。{name} が入ります。</translation>
    </message>
    <message>
        <source>Escape fails</source>
        <extracomment>Words: field</extracomment>
        <translation>逃走失敗</translation>
    </message>
    <message>
        <source>Shown when the party cannot get away. Fills in {actor}.</source>
        <extracomment>Words › Escape fails: help</extracomment>
        <translation>パーティが逃げられなかったときに出ます。{actor} が入ります。</translation>
    </message>
    <message>
        <source>Message with a speaker</source>
        <extracomment>Words: field</extracomment>
        <translation>話し手のいるメッセージ</translation>
    </message>
    <message>
        <source>Shown when a battler speaks. Fills in {target} and {text}.</source>
        <extracomment>Words › Message with a speaker: help</extracomment>
        <translation>バトラーが話すときに出ます。{target} と {text} が入ります。</translation>
    </message>
    <message>
        <source>Shown when the player answers a question. Fills in {text}.</source>
        <extracomment>Words › Answer: help</extracomment>
        <translation>プレイヤーが質問に答えたときに出ます。{text} が入ります。</translation>
    </message>
    <message>
        <source>Signal</source>
        <extracomment>Words: field</extracomment>
        <translation>通知</translation>
    </message>
    <message>
        <source>Shown when a step signals the game. Fills in {name} and {value}.</source>
        <extracomment>Words › Signal: help</extracomment>
        <translation>ステップがゲームに通知したときに出ます。{name} と {value} が入ります。</translation>
    </message>
    <message>
        <source>among {who} {holds_for} has {pool} {comparison} {amount} {measure}</source>
        <extracomment>sentence</extracomment>
        <translation>{who} の {holds_for} の {pool} が {amount} {measure} {comparison}</translation>
    </message>
    <message>
        <source>among {who} {holds_for} {holding} {state}</source>
        <extracomment>sentence</extracomment>
        <translation>{who} の {holds_for} に {state} が {holding}</translation>
    </message>
    <message>
        <source>among {who} {holds_for} is at or below {percent} percent life</source>
        <extracomment>sentence</extracomment>
        <translation>{who} の {holds_for} のライフが {percent} % 以下</translation>
    </message>
    <message>
        <source>When among {who} {holds_for} has fallen: {result}</source>
        <extracomment>sentence</extracomment>
        <translation>{who} の {holds_for} が倒れたとき: {result}</translation>
    </message>
    <message>
        <source>among {who} {holds_for} falls</source>
        <extracomment>sentence</extracomment>
        <translation>{who} の {holds_for} が倒れたとき</translation>
    </message>
    <message>
        <source>Drops {item} and {equipment} {chance} percent of the time</source>
        <extracomment>sentence</extracomment>
        <translation>{chance} % の確率で {item} と {equipment} を落とす</translation>
    </message>
    <message>
        <source>Drops {equipment} {chance} percent of the time</source>
        <extracomment>sentence</extracomment>
        <translation>{chance} % の確率で {equipment} を落とす</translation>
    </message>
    <message>
        <source>Use {item} on {aim} [when {condition}]</source>
        <extracomment>sentence</extracomment>
        <translation>{aim} に {item} を使う [条件: {condition}]</translation>
    </message>
    <message>
        <source>Add the user&apos;s attack states to {who}</source>
        <extracomment>sentence</extracomment>
        <translation>{who} に使用者の攻撃時ステートを付加</translation>
    </message>
    <message>
        <source>Remove every state from {who}</source>
        <extracomment>sentence</extracomment>
        <translation>{who} のステートをすべて解除</translation>
    </message>
    <message>
        <source>When {moment} called {state}</source>
        <extracomment>sentence</extracomment>
        <translation>{state} の {moment}</translation>
    </message>
    <message>
        <source>anyone among {who} is about to use {skill}</source>
        <extracomment>sentence</extracomment>
        <translation>{who} の誰かが {skill} を使う直前</translation>
    </message>
    <message>
        <source>anyone among {who} has used {skill}</source>
        <extracomment>sentence</extracomment>
        <translation>{who} の誰かが {skill} を使ったあと</translation>
    </message>
    <message>
        <source>Language</source>
        <extracomment>Language: kind of record</extracomment>
        <translation>言語</translation>
    </message>
    <message>
        <source>Languages</source>
        <extracomment>Language: kind of record</extracomment>
        <translation>言語</translation>
    </message>
    <message>
        <source>A language that the game is translated into.</source>
        <extracomment>Language: help</extracomment>
        <translation>ゲームの翻訳先の言語です。</translation>
    </message>
    <message>
        <source>Translations</source>
        <extracomment>Message: field</extracomment>
        <translation>翻訳</translation>
    </message>
    <message>
        <source>Its texts in the project&apos;s other languages.</source>
        <extracomment>Message › Translations: help</extracomment>
        <translation>プロジェクトのほかの言語でのテキストです。</translation>
    </message>
    <message>
        <source>Translation</source>
        <extracomment>Translation: label</extracomment>
        <translation>翻訳</translation>
    </message>
    <message>
        <source>The key of the field beside it that it translates.</source>
        <extracomment>Translation › Field: help</extracomment>
        <translation>翻訳する項目のキーです。</translation>
    </message>
    <message>
        <source>What players of that language read.</source>
        <extracomment>Translation › Text: help</extracomment>
        <translation>その言語のプレイヤーが読む文です。</translation>
    </message>
    <message>
        <source>Source</source>
        <extracomment>Translation: field</extracomment>
        <translation>原文</translation>
    </message>
    <message>
        <source>The text that was translated. While the field differs from it, the translation is outdated.</source>
        <extracomment>Translation › Source: help</extracomment>
        <translation>翻訳したときのテキストです。項目がこれと異なる間、翻訳は要更新になります。</translation>
    </message>
    <message>
        <source>Texts</source>
        <extracomment>Language: group</extracomment>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>Translated by</source>
        <extracomment>Language: field</extracomment>
        <translation>翻訳者</translation>
    </message>
    <message>
        <source>A credit, which a game can read from its pack.</source>
        <extracomment>Language › Translated by: help</extracomment>
        <translation>クレジットです。ゲームはパックから読み取れます。</translation>
    </message>
    <message>
        <source>Fonts and assets</source>
        <extracomment>Language: group</extracomment>
        <translation>フォントと素材</translation>
    </message>
    <message>
        <source>An installed font, in place of the game&apos;s own for text and titles.</source>
        <extracomment>Language › Font: help</extracomment>
        <translation>本文とタイトルでゲームのフォントの代わりに使う、インストール済みのフォントです。</translation>
    </message>
    <message>
        <source>The game&apos;s own</source>
        <extracomment>Language › Font: when blank</extracomment>
        <translation>ゲームのもの</translation>
    </message>
    <message>
        <source>Other assets</source>
        <extracomment>Language: field</extracomment>
        <translation>その他の素材</translation>
    </message>
    <message>
        <source>For a picture with words on it, or a spoken line.</source>
        <extracomment>Language › Other assets: help</extracomment>
        <translation>文字入りの絵やボイスに使います。</translation>
    </message>
    <message>
        <source>replacement</source>
        <extracomment>Language › Other assets: one entry</extracomment>
        <translation>置き換え</translation>
    </message>
    <message>
        <source>Replacement</source>
        <extracomment>Replacement: label</extracomment>
        <translation>置き換え先</translation>
    </message>
    <message>
        <source>Use {replacement} in place of {asset}</source>
        <extracomment>Replacement: sentence</extracomment>
        <translation>{asset} の代わりに {replacement} を使う</translation>
    </message>
    <message>
        <source>An image, a sound or a font of the first language.</source>
        <extracomment>Replacement › Asset: help</extracomment>
        <translation>最初の言語の画像、音声、フォントです。</translation>
    </message>
    <message>
        <source>What this language has in its place.</source>
        <extracomment>Replacement › Replacement: help</extracomment>
        <translation>この言語で代わりに使うものです。</translation>
    </message>
    <message>
        <source>First language</source>
        <extracomment>Settings: field</extracomment>
        <translation>最初の言語</translation>
    </message>
    <message>
        <source>The code of the language that the project is written in, such as en or pt-br. With ja or es, the words that you leave alone are model-translated.</source>
        <extracomment>Settings › First language: help</extracomment>
        <translation>en や pt-br など、プロジェクトを書いた言語のコードです。ja か es なら、変更していない用語はモデルによる翻訳になります。</translation>
    </message>
    <message>
        <source>Its name</source>
        <extracomment>Skill › Message: when blank</extracomment>
        <translation>言語の名前</translation>
    </message>
    <message>
        <source>What players choose it by, among the others.</source>
        <extracomment>Settings › Its name: help</extracomment>
        <translation>プレイヤーが言語を選ぶときの名前です。</translation>
    </message>
    <message>
        <source>An amount</source>
        <extracomment>Words: field</extracomment>
        <translation>金額や量</translation>
    </message>
    <message>
        <source>A price, or the party&apos;s money. Fills in {amount} and {name}.</source>
        <extracomment>Words › An amount: help</extracomment>
        <translation>価格やパーティの所持金です。{amount} と {name} が入ります。</translation>
    </message>
    <message>
        <source>The player and the web page</source>
        <extracomment>Words: group</extracomment>
        <translation>プレイヤーアプリとウェブページ</translation>
    </message>
    <message>
        <source>Options</source>
        <extracomment>Words: field</extracomment>
        <translation>オプション</translation>
    </message>
    <message>
        <source>The title of the players&apos; options, and the page&apos;s button for them.</source>
        <extracomment>Words › Options: help</extracomment>
        <translation>オプションのタイトルと、ページ上のそのボタンです。</translation>
    </message>
    <message>
        <source>How to open the options</source>
        <extracomment>Words: field</extracomment>
        <translation>オプションの開き方</translation>
    </message>
    <message>
        <source>Under the player&apos;s menus.</source>
        <extracomment>Words › How to open the options: help</extracomment>
        <translation>プレイヤーアプリのメニューの下に出ます。</translation>
    </message>
    <message>
        <source>Sound on</source>
        <extracomment>Words: field</extracomment>
        <translation>サウンドオン</translation>
    </message>
    <message>
        <source>An option on a page.</source>
        <extracomment>Words › Sound on: help</extracomment>
        <translation>ページのオプションです。</translation>
    </message>
    <message>
        <source>Sound off</source>
        <extracomment>Words: field</extracomment>
        <translation>サウンドオフ</translation>
    </message>
    <message>
        <source>Normal sequences</source>
        <extracomment>Words: field</extracomment>
        <translation>通常のシーケンス</translation>
    </message>
    <message>
        <source>A player&apos;s option.</source>
        <extracomment>Words › Normal sequences: help</extracomment>
        <translation>プレイヤーのオプションです。</translation>
    </message>
    <message>
        <source>Fast sequences</source>
        <extracomment>Words: field</extracomment>
        <translation>高速のシーケンス</translation>
    </message>
    <message>
        <source>No sequences</source>
        <extracomment>Words: field</extracomment>
        <translation>シーケンスなし</translation>
    </message>
    <message>
        <source>Timed presses on</source>
        <extracomment>Words: field</extracomment>
        <translation>タイミング入力オン</translation>
    </message>
    <message>
        <source>Timed presses off</source>
        <extracomment>Words: field</extracomment>
        <translation>タイミング入力オフ</translation>
    </message>
    <message>
        <source>Reduced motion on</source>
        <extracomment>Words: field</extracomment>
        <translation>動きの軽減オン</translation>
    </message>
    <message>
        <source>Reduced motion off</source>
        <extracomment>Words: field</extracomment>
        <translation>動きの軽減オフ</translation>
    </message>
    <message>
        <source>A player&apos;s option. Fills in {name}.</source>
        <extracomment>Words › Language: help</extracomment>
        <translation>プレイヤーのオプションです。{name} が入ります。</translation>
    </message>
    <message>
        <source>Save a replay</source>
        <extracomment>Words: field</extracomment>
        <translation>リプレイを保存</translation>
    </message>
    <message>
        <source>In the menu after a battle.</source>
        <extracomment>Words › Save a replay: help</extracomment>
        <translation>戦闘後のメニューに出ます。</translation>
    </message>
    <message>
        <source>Save replay button</source>
        <extracomment>Words: field</extracomment>
        <translation>リプレイ保存ボタン</translation>
    </message>
    <message>
        <source>Under a page&apos;s stage.</source>
        <extracomment>Words › Save replay button: help</extracomment>
        <translation>ページのステージの下に出ます。</translation>
    </message>
    <message>
        <source>Run button</source>
        <extracomment>Words: field</extracomment>
        <translation>逃げるボタン</translation>
    </message>
    <message>
        <source>Inspect button</source>
        <extracomment>Words: field</extracomment>
        <translation>調べるボタン</translation>
    </message>
    <message>
        <source>Battles button</source>
        <extracomment>Words: field</extracomment>
        <translation>戦闘一覧ボタン</translation>
    </message>
    <message>
        <source>Log button</source>
        <extracomment>Words: field</extracomment>
        <translation>ログボタン</translation>
    </message>
    <message>
        <source>Full screen button</source>
        <extracomment>Words: field</extracomment>
        <translation>全画面ボタン</translation>
    </message>
    <message>
        <source>The stage</source>
        <extracomment>Words: field</extracomment>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>What a screen reader calls a page&apos;s stage.</source>
        <extracomment>Words › The stage: help</extracomment>
        <translation>スクリーンリーダーが読み上げる、ページのステージの名前です。</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>Words: field</extracomment>
        <translation>キー操作</translation>
    </message>
    <message>
        <source>Touch</source>
        <extracomment>Words: field</extracomment>
        <translation>タッチ</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <extracomment>Words: field</extracomment>
        <translation>ゲームパッド</translation>
    </message>
    <message>
        <source>Takes its place with a gamepad.</source>
        <extracomment>Words › Gamepad: help</extracomment>
        <translation>ゲームパッドでは代わりに表示されます。</translation>
    </message>
    <message>
        <source>Save does not fit</source>
        <extracomment>Words: field</extracomment>
        <translation>セーブが合わない</translation>
    </message>
    <message>
        <source>Shown when a saved game no longer plays the same.</source>
        <extracomment>Words › Save does not fit: help</extracomment>
        <translation>セーブしたゲームが同じように進まなくなったときに出ます。</translation>
    </message>
    <message>
        <source>The holder is a.</source>
        <extracomment>Attack element › Only when: help</extracomment>
        <translation>持ち主は a です。</translation>
    </message>
    <message>
        <source>round, or with gauges own turn,</source>
        <extracomment>Turn number › Clock: choice</extracomment>
        <translation>ラウンド（ゲージ制では自ターン）</translation>
    </message>
    <message>
        <source>Revives</source>
        <extracomment>Heal: field</extracomment>
        <translation>蘇生する</translation>
    </message>
    <message>
        <source>The fallen are healed too, and get up if they gain life.</source>
        <extracomment>Heal › Revives: help</extracomment>
        <translation>戦闘不能でも回復し、ライフを得れば復活します。</translation>
    </message>
    <message>
        <source>Aims as it last did</source>
        <extracomment>Force an action: field</extracomment>
        <translation>前回と同じ狙い</translation>
    </message>
    <message>
        <source>With nobody as its aim, it goes for the place in the line of its last target, or else the first.</source>
        <extracomment>Force an action › Aims as it last did: help</extracomment>
        <translation>狙いが「なし」のとき、前回の対象の位置か、なければ先頭を狙います。</translation>
    </message>
    <message>
        <source>What was in that slot goes to the party&apos;s spares.</source>
        <extracomment>Equip: help</extracomment>
        <translation>そのスロットにあった装備はパーティの予備になります。</translation>
    </message>
    <message>
        <source>Equip {who} with {equipment}</source>
        <extracomment>Equip: sentence</extracomment>
        <translation>{who} に {equipment} を装備</translation>
    </message>
    <message>
        <source>A hero who may not wear it is left with an empty slot.</source>
        <extracomment>Equip › Equipment: help</extracomment>
        <translation>装備できないアクターは、スロットが空になります。</translation>
    </message>
    <message>
        <source>From the spares</source>
        <extracomment>Equip: field</extracomment>
        <translation>予備から</translation>
    </message>
    <message>
        <source>It takes one of the party&apos;s, and does nothing if there is none.</source>
        <extracomment>Equip › From the spares: help</extracomment>
        <translation>パーティの予備を 1 つ使います。なければ何もしません。</translation>
    </message>
    <message>
        <source>Take off equipment</source>
        <extracomment>Take off equipment: label</extracomment>
        <translation>装備を外す</translation>
    </message>
    <message>
        <source>It goes to the party&apos;s spares.</source>
        <extracomment>Take off equipment: help</extracomment>
        <translation>パーティの予備になります。</translation>
    </message>
    <message>
        <source>Empty the {slot} slot of {who}</source>
        <extracomment>Take off equipment: sentence</extracomment>
        <translation>{who} の {slot} スロットを空にする</translation>
    </message>
    <message>
        <source>As the equipment names it.</source>
        <extracomment>Take off equipment › Slot: help</extracomment>
        <translation>装備に書かれている名前です。</translation>
    </message>
    <message>
        <source>Give or take equipment</source>
        <extracomment>Give or take equipment: label</extracomment>
        <translation>装備の増減</translation>
    </message>
    <message>
        <source>Changes the party&apos;s spare equipment.</source>
        <extracomment>Give or take equipment: help</extracomment>
        <translation>パーティの予備の装備を増減します。</translation>
    </message>
    <message>
        <source>{direction} {count} × {equipment}</source>
        <extracomment>Give or take equipment: sentence</extracomment>
        <translation>{equipment} × {count} を {direction}</translation>
    </message>
    <message>
        <source>The number added to the spares, or taken from them.</source>
        <extracomment>Give or take equipment › Count: help</extracomment>
        <translation>予備に加える数、または予備から減らす数です。</translation>
    </message>
    <message>
        <source>Also from heroes</source>
        <extracomment>Give or take equipment: field</extracomment>
        <translation>アクターからも</translation>
    </message>
    <message>
        <source>If there are too few spares.</source>
        <extracomment>Give or take equipment › Also from heroes: help</extracomment>
        <translation>予備が足りない場合です。</translation>
    </message>
    <message>
        <source>Change class</source>
        <extracomment>Change class: label</extracomment>
        <translation>職業の変更</translation>
    </message>
    <message>
        <source>The hero keeps its skills and its menu, and takes off what it may not wear.</source>
        <extracomment>Change class: help</extracomment>
        <translation>スキルとメニューはそのままで、装備できないものは外します。</translation>
    </message>
    <message>
        <source>Change the class of {who} to {class}</source>
        <extracomment>Change class: sentence</extracomment>
        <translation>{who} の職業を {class} に変更</translation>
    </message>
    <message>
        <source>Gives its stats, traits and skills from now on.</source>
        <extracomment>Change class › Class: help</extracomment>
        <translation>以後の能力値、特徴、スキルを決めます。</translation>
    </message>
    <message>
        <source>Keeps its experience</source>
        <extracomment>Change class: field</extracomment>
        <translation>経験値を引き継ぐ</translation>
    </message>
    <message>
        <source>Off, it starts again from level 1.</source>
        <extracomment>Change class › Keeps its experience: help</extracomment>
        <translation>オフならレベル 1 からやり直します。</translation>
    </message>
    <message>
        <source>Learns the earlier skills</source>
        <extracomment>Change class: field</extracomment>
        <translation>それまでのスキルも習得</translation>
    </message>
    <message>
        <source>It learns all that the class teaches up to its level.</source>
        <extracomment>Change class › Learns the earlier skills: help</extracomment>
        <translation>その職業が現在のレベルまでに教えるスキルをすべて習得します。</translation>
    </message>
    <message>
        <source>Change level</source>
        <extracomment>Change level: label</extracomment>
        <translation>レベルの変更</translation>
    </message>
    <message>
        <source>The hero learns the skills of the levels that it gains, and forgets none.</source>
        <extracomment>Change level: help</extracomment>
        <translation>上がったレベルのスキルを習得します。忘れることはありません。</translation>
    </message>
    <message>
        <source>Set the level of {who} to {level}</source>
        <extracomment>Change level: sentence</extracomment>
        <translation>{who} のレベルを {level} にする</translation>
    </message>
    <message>
        <source>The hero is b. It goes no higher than its top level.</source>
        <extracomment>Change level › Level: help</extracomment>
        <translation>アクターは b です。最大レベルは超えません。</translation>
    </message>
    <message>
        <source>Give experience</source>
        <extracomment>Give experience: label</extracomment>
        <translation>経験値を与える</translation>
    </message>
    <message>
        <source>The hero&apos;s level follows at once.</source>
        <extracomment>Give experience: help</extracomment>
        <translation>レベルはすぐに変わります。</translation>
    </message>
    <message>
        <source>Give {who} {amount} experience</source>
        <extracomment>Give experience: sentence</extracomment>
        <translation>{who} に経験値 {amount} を与える</translation>
    </message>
    <message>
        <source>Below 0, it is taken away.</source>
        <extracomment>Give experience › Amount: help</extracomment>
        <translation>0 未満なら減ります。</translation>
    </message>
    <message>
        <source>Forget a skill</source>
        <extracomment>Forget a skill: label</extracomment>
        <translation>スキルを忘れる</translation>
    </message>
    <message>
        <source>A skill that a trait grants stays known.</source>
        <extracomment>Forget a skill: help</extracomment>
        <translation>特徴で得たスキルは使えるままです。</translation>
    </message>
    <message>
        <source>Make {who} forget {skill}</source>
        <extracomment>Forget a skill: sentence</extracomment>
        <translation>{who} が {skill} を忘れる</translation>
    </message>
    <message>
        <source>What is no longer learnt.</source>
        <extracomment>Forget a skill › Skill: help</extracomment>
        <translation>忘れるスキルです。</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <extracomment>Link a shared event: field</extracomment>
        <translation>あとで実行</translation>
    </message>
    <message>
        <source>It runs as a troop&apos;s event would, once the action or event in progress is over.</source>
        <extracomment>Link a shared event › Afterwards: help</extracomment>
        <translation>実行中の行動やイベントが終わってから、敵グループのイベントと同じように実行します。</translation>
    </message>
    <message>
        <source>For someone who is not in the battle.</source>
        <extracomment>Message › Name: help</extracomment>
        <translation>戦闘にいない人物に使います。</translation>
    </message>
    <message>
        <source>The speaker&apos;s</source>
        <extracomment>Message › Name: when blank</extracomment>
        <translation>話し手のもの</translation>
    </message>
    <message>
        <source>Shown beside the text.</source>
        <extracomment>Message › Face: help</extracomment>
        <translation>文章の横に表示します。</translation>
    </message>
    <message>
        <source>Pitch</source>
        <extracomment>Sound: field</extracomment>
        <translation>ピッチ</translation>
    </message>
    <message>
        <source>Higher is also faster.</source>
        <extracomment>Sound › Pitch: help</extracomment>
        <translation>高いほど速くもなります。</translation>
    </message>
    <message>
        <source>Change a name or look</source>
        <extracomment>Change a name or look: label</extracomment>
        <translation>名前や見た目の変更</translation>
    </message>
    <message>
        <source>It lasts until the battle ends.</source>
        <extracomment>Change a name or look: help</extracomment>
        <translation>戦闘が終わるまで続きます。</translation>
    </message>
    <message>
        <source>Change the name or look of {who}</source>
        <extracomment>Change a name or look: sentence</extracomment>
        <translation>{who} の名前や見た目を変更</translation>
    </message>
    <message>
        <source>The battlers who are shown differently.</source>
        <extracomment>Change a name or look › Who: help</extracomment>
        <translation>表示が変わるバトラーです。</translation>
    </message>
    <message>
        <source>What the stage and the log call them.</source>
        <extracomment>Change a name or look › Name: help</extracomment>
        <translation>ステージとログでの呼び名です。</translation>
    </message>
    <message>
        <source>As it is</source>
        <extracomment>Change a name or look › Name: when blank</extracomment>
        <translation>そのまま</translation>
    </message>
    <message>
        <source>How they are drawn on the stage.</source>
        <extracomment>Change a name or look › Sprite: help</extracomment>
        <translation>ステージでの描かれ方です。</translation>
    </message>
    <message>
        <source>Shown in panels and beside their messages.</source>
        <extracomment>Change a name or look › Face: help</extracomment>
        <translation>パネルとメッセージの横に表示します。</translation>
    </message>
    <message>
        <source>Undying</source>
        <extracomment>Undying: label</extracomment>
        <translation>不死身</translation>
    </message>
    <message>
        <source>Fights on with no life left, and falls only if it has none when it loses this trait.</source>
        <extracomment>Undying: help</extracomment>
        <translation>ライフがなくても戦い続けます。この特徴を失ったときにライフがなければ倒れます。</translation>
    </message>
    <message>
        <source>Does not fall</source>
        <extracomment>Undying: sentence</extracomment>
        <translation>倒れない</translation>
    </message>
    <message>
        <source>Auto battle</source>
        <extracomment>Auto battle: label</extracomment>
        <translation>自動戦闘</translation>
    </message>
    <message>
        <source>A hero takes no orders, and uses the skill that harms or heals most.</source>
        <extracomment>Auto battle: help</extracomment>
        <translation>アクターは命令を受けず、ダメージや回復が最も大きいスキルを使います。</translation>
    </message>
    <message>
        <source>Chooses for itself</source>
        <extracomment>Auto battle: sentence</extracomment>
        <translation>自分で行動を選ぶ</translation>
    </message>
    <message>
        <source>Takes the place of the holder&apos;s own.</source>
        <extracomment>Plain attack: help</extracomment>
        <translation>持ち主自身のものの代わりになります。</translation>
    </message>
    <message>
        <source>Its plain attack is {skill}</source>
        <extracomment>Plain attack: sentence</extracomment>
        <translation>通常攻撃が {skill} になる</translation>
    </message>
    <message>
        <source>What the Attack command uses.</source>
        <extracomment>Plain attack › Skill: help</extracomment>
        <translation>攻撃コマンドで使うスキルです。</translation>
    </message>
    <message>
        <source>Rank</source>
        <extracomment>Plain attack: field</extracomment>
        <translation>順位</translation>
    </message>
    <message>
        <source>Of several such traits, the highest counts.</source>
        <extracomment>Plain attack › Rank: help</extracomment>
        <translation>この特徴が複数あるときは、最も高いものが有効です。</translation>
    </message>
    <message>
        <source>It grows no further. 0 leaves that to its class.</source>
        <extracomment>Hero › Top level: help</extracomment>
        <translation>これ以上は成長しません。0 なら職業に従います。</translation>
    </message>
    <message>
        <source>Origin</source>
        <extracomment>Hero: field</extracomment>
        <translation>インポート元</translation>
    </message>
    <message>
        <source>What it was imported from. That of Settings holds the game as it was last imported or written to.</source>
        <extracomment>Hero › Origin: help</extracomment>
        <translation>何からインポートされたかです。設定のものは、最後にインポートまたは書き戻したときのゲームを保持します。</translation>
    </message>
    <message>
        <source>Wears only these</source>
        <extracomment>Member: field</extracomment>
        <translation>これだけを装備</translation>
    </message>
    <message>
        <source>Its own equipment is left off.</source>
        <extracomment>Member › Wears only these: help</extracomment>
        <translation>自分の装備は外します。</translation>
    </message>
    <message>
        <source>Announces it in place of its name. Fills in {actor}, {target} and {name}.</source>
        <extracomment>Skill › Message: help</extracomment>
        <translation>名前の代わりに表示します。{actor}、{target}、{name} が入ります。</translation>
    </message>
    <message>
        <source>Offered when</source>
        <extracomment>Menu: field</extracomment>
        <translation>表示する条件</translation>
    </message>
    <message>
        <source>Other menus list it only while this holds for the hero, a.</source>
        <extracomment>Menu › Offered when: help</extracomment>
        <translation>アクター a がこの条件を満たす間だけ、ほかのメニューに表示されます。</translation>
    </message>
    <message>
        <source>They may put it on. With no heroes and no classes, anyone may.</source>
        <extracomment>Equipment › Heroes: help</extracomment>
        <translation>装備できる者です。アクターも職業も指定しなければ、誰でも装備できます。</translation>
    </message>
    <message>
        <source>When a hero gains it</source>
        <extracomment>State: field</extracomment>
        <translation>アクターに付いたとき</translation>
    </message>
    <message>
        <source>Shown on the stage. Fills in {target}.</source>
        <extracomment>State › When a hero gains it: help</extracomment>
        <translation>ステージに表示します。{target} が入ります。</translation>
    </message>
    <message>
        <source>When an enemy gains it</source>
        <extracomment>State: field</extracomment>
        <translation>敵キャラに付いたとき</translation>
    </message>
    <message>
        <source>On its holder&apos;s turns</source>
        <extracomment>State: field</extracomment>
        <translation>持ち主のターンごと</translation>
    </message>
    <message>
        <source>When it ends</source>
        <extracomment>State: field</extracomment>
        <translation>解除されたとき</translation>
    </message>
    <message>
        <source>Casting time</source>
        <extracomment>Rules: field</extracomment>
        <translation>詠唱時間</translation>
    </message>
    <message>
        <source>With gauges, the share of a gauge that passes between choosing and acting. How far the chosen skills&apos; priorities are below 0 is called value.</source>
        <extracomment>Rules › Casting time: help</extracomment>
        <translation>ゲージ制で、選んでから行動するまでに進むゲージの割合です。選んだスキルの優先度が 0 を下回る分が value です。</translation>
    </message>
    <message>
        <source>Battle turns follow the enemies</source>
        <extracomment>Rules: field</extracomment>
        <translation>戦闘ターンを敵に合わせる</translation>
    </message>
    <message>
        <source>With gauges, a battle turn ends whenever the quickest enemy begins a turn of its own.</source>
        <extracomment>Rules › Battle turns follow the enemies: help</extracomment>
        <translation>ゲージ制で、最も速い敵キャラが自ターンを始めるたびに戦闘ターンが終わります。</translation>
    </message>
    <message>
        <source>Restrictions empty the gauge</source>
        <extracomment>Rules: field</extracomment>
        <translation>行動制約でゲージが空になる</translation>
    </message>
    <message>
        <source>With gauges. It stays empty while the battler cannot act, though its states still run out.</source>
        <extracomment>Rules › Restrictions empty the gauge: help</extracomment>
        <translation>ゲージ制の場合です。行動できない間は空のままですが、ステートの残り時間は減ります。</translation>
    </message>
    <message>
        <source>A turn&apos;s events follow its commands</source>
        <extracomment>Rules: field</extracomment>
        <translation>ターンのイベントはコマンドの後</translation>
    </message>
    <message>
        <source>In rounds, no event runs until everyone has chosen and the order is dealt.</source>
        <extracomment>Rules › A turn&apos;s events follow its commands: help</extracomment>
        <translation>ラウンド制で、全員が選び終えて順番が決まるまでイベントを実行しません。</translation>
    </message>
    <message>
        <source>A turn&apos;s last events come before upkeep</source>
        <extracomment>Rules: field</extracomment>
        <translation>ターン終了イベントを先に実行</translation>
    </message>
    <message>
        <source>Events for the end of a turn run before regeneration and ticks, and not after them.</source>
        <extracomment>Rules › A turn&apos;s last events come before upkeep: help</extracomment>
        <translation>ターン終了時のイベントを、再生や継続効果の後ではなく前に実行します。</translation>
    </message>
    <message>
        <source>Triggers hold</source>
        <extracomment>Rules: field</extracomment>
        <translation>トリガーが持続する</translation>
    </message>
    <message>
        <source>An event for a turn may run at any time in it, events take turns in the order of their list, and one that runs every time repeats for as long as its trigger holds.</source>
        <extracomment>Rules › Triggers hold: help</extracomment>
        <translation>ターンのイベントはそのターン中いつでも実行でき、イベントはリストの順に実行され、毎回実行するものはトリガーが成り立つ間繰り返します。</translation>
    </message>
    <message>
        <source>Forced actions are turns</source>
        <extracomment>Rules: field</extracomment>
        <translation>強制行動をターンとして扱う</translation>
    </message>
    <message>
        <source>One that takes a place also ends the turn in progress, and empties its user&apos;s gauge. Between rounds, it is followed by the end of a round.</source>
        <extracomment>Rules › Forced actions are turns: help</extracomment>
        <translation>順番を使う強制行動は、進行中のターンも終わらせ、使用者のゲージを空にします。ラウンドの間なら、続けてラウンドの終了処理が行われます。</translation>
    </message>
    <message>
        <source>Forced actions pause durations</source>
        <extracomment>Rules: field</extracomment>
        <translation>強制行動で持続時間を止める</translation>
    </message>
    <message>
        <source>Nothing counts down at the end of a battle turn in which a forced action took a place.</source>
        <extracomment>Rules › Forced actions pause durations: help</extracomment>
        <translation>強制行動が順番を使った戦闘ターンの終了時には、残り時間が減りません。</translation>
    </message>
    <message>
        <source>The confused hit one target</source>
        <extracomment>Rules: field</extracomment>
        <translation>混乱中は対象が 1 体</translation>
    </message>
    <message>
        <source>Whatever its skill&apos;s targets are, a battler who takes no orders draws just one.</source>
        <extracomment>Rules › The confused hit one target: help</extracomment>
        <translation>命令を受けないバトラーは、スキルの対象にかかわらず 1 体だけを選びます。</translation>
    </message>
    <message>
        <source>Heroes in the line</source>
        <extracomment>Rules: field</extracomment>
        <translation>隊列の人数</translation>
    </message>
    <message>
        <source>One who joins a full line waits in reserve, and steps in when another leaves. 0 is no limit.</source>
        <extracomment>Rules › Heroes in the line: help</extracomment>
        <translation>満員の隊列に加わった者は控えで待ち、誰かが抜けると入ります。0 は無制限です。</translation>
    </message>
    <message>
        <source>Allies are countered and covered</source>
        <extracomment>Rules: field</extracomment>
        <translation>味方にも反撃と身代わり</translation>
    </message>
    <message>
        <source>Counters and covers also answer a skill from their own side, even one that heals.</source>
        <extracomment>Rules › Allies are countered and covered: help</extracomment>
        <translation>反撃と身代わりが、回復を含む味方のスキルにも反応します。</translation>
    </message>
    <message>
        <source>The reserve gains experience</source>
        <extracomment>Rules: field</extracomment>
        <translation>控えも経験値を得る</translation>
    </message>
    <message>
        <source>Heroes in reserve gain it too, unless they have fallen.</source>
        <extracomment>Rules › The reserve gains experience: help</extracomment>
        <translation>戦闘不能でなければ、控えのアクターも得ます。</translation>
    </message>
    <message>
        <source>While a submenu is open</source>
        <extracomment>Command menu › Shows: choice</extracomment>
        <translation>サブメニューが開いている間</translation>
    </message>
    <message>
        <source>Battle log</source>
        <extracomment>Battle log: label</extracomment>
        <translation>バトルログ</translation>
    </message>
    <message>
        <source>Tells each action and what it does, a line at a time.</source>
        <extracomment>Battle log: help</extracomment>
        <translation>各行動とその結果を 1 行ずつ伝えます。</translation>
    </message>
    <message>
        <source>Cels</source>
        <extracomment>Cels: label</extracomment>
        <translation>セル画</translation>
    </message>
    <message>
        <source>Cells of a sheet, each placed in one frame.</source>
        <extracomment>Cels: help</extracomment>
        <translation>シートのセルを、1 フレームずつ配置します。</translation>
    </message>
    <message>
        <source>Show cels of {image}</source>
        <extracomment>Cels: sentence</extracomment>
        <translation>{image} のセル画を表示</translation>
    </message>
    <message>
        <source>Sheet</source>
        <extracomment>Cels: field</extracomment>
        <translation>シート</translation>
    </message>
    <message>
        <source>An image that has columns and rows.</source>
        <extracomment>Cels › Sheet: help</extracomment>
        <translation>列と行のある画像です。</translation>
    </message>
    <message>
        <source>Second sheet</source>
        <extracomment>Cels: field</extracomment>
        <translation>2 枚目のシート</translation>
    </message>
    <message>
        <source>For cels that ask for it.</source>
        <extracomment>Cels › Second sheet: help</extracomment>
        <translation>これを指定したセル画に使います。</translation>
    </message>
    <message>
        <source>The point that the cels are placed from.</source>
        <extracomment>Cels › Anchor: help</extracomment>
        <translation>セル画を配置する基準の点です。</translation>
    </message>
    <message>
        <source>Frames of cels</source>
        <extracomment>Cels: field</extracomment>
        <translation>セル画のフレーム数</translation>
    </message>
    <message>
        <source>They share the effect&apos;s time equally.</source>
        <extracomment>Cels › Frames of cels: help</extracomment>
        <translation>エフェクトの時間を等分します。</translation>
    </message>
    <message>
        <source>Mirrored on heroes</source>
        <extracomment>Cels: field</extracomment>
        <translation>アクターには反転</translation>
    </message>
    <message>
        <source>So that a blow comes from the other side.</source>
        <extracomment>Cels › Mirrored on heroes: help</extracomment>
        <translation>攻撃が反対側から来るようにします。</translation>
    </message>
    <message>
        <source>cel</source>
        <extracomment>Cels › Cels: one entry</extracomment>
        <translation>セル画</translation>
    </message>
    <message>
        <source>Cel</source>
        <extracomment>Cel: label</extracomment>
        <translation>セル画</translation>
    </message>
    <message>
        <source>Frame {frame} shows cell {cell}</source>
        <extracomment>Cel: sentence</extracomment>
        <translation>フレーム {frame} にセル {cell} を表示</translation>
    </message>
    <message>
        <source>Frame</source>
        <extracomment>Cel: field</extracomment>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>The one frame that it is shown in, from 1.</source>
        <extracomment>Cel › Frame: help</extracomment>
        <translation>表示するフレームです。1 から数えます。</translation>
    </message>
    <message>
        <source>From the anchor to the middle of the cell.</source>
        <extracomment>Cel › Across: help</extracomment>
        <translation>基準点からセルの中心までです。</translation>
    </message>
    <message>
        <source>100 is the size of the cell itself.</source>
        <extracomment>Cel › Size: help</extracomment>
        <translation>100 でセルそのままの大きさです。</translation>
    </message>
    <message>
        <source>Clockwise, about its middle.</source>
        <extracomment>Cel › Rotation: help</extracomment>
        <translation>中心を軸に時計回りです。</translation>
    </message>
    <message>
        <source>Left and right change places.</source>
        <extracomment>Cel › Mirrored: help</extracomment>
        <translation>左右を入れ替えます。</translation>
    </message>
    <message>
        <source>Its light is added to what is behind it.</source>
        <extracomment>Cel › Glows: help</extracomment>
        <translation>背後のものに光を加算します。</translation>
    </message>
    <message>
        <source>From the second sheet</source>
        <extracomment>Cel: field</extracomment>
        <translation>2 枚目のシートから</translation>
    </message>
    <message>
        <source>Off, it is cut from the first.</source>
        <extracomment>Cel › From the second sheet: help</extracomment>
        <translation>オフなら 1 枚目から切り出します。</translation>
    </message>
    <message>
        <source>Tints the battler, and fades.</source>
        <extracomment>Tint: help</extracomment>
        <translation>バトラーに色を付け、次第に戻します。</translation>
    </message>
    <message>
        <source>Tint {color}</source>
        <extracomment>Tint: sentence</extracomment>
        <translation>{color} に染める</translation>
    </message>
    <message>
        <source>A see-through colour is gentler.</source>
        <extracomment>Tint › Colour: help</extracomment>
        <translation>半透明の色ほど穏やかです。</translation>
    </message>
    <message>
        <source>Where Settings, a troop or a route plays it. 0 is the usual: 80% for music, and 100% for the rest.</source>
        <extracomment>Asset › Volume: help</extracomment>
        <translation>設定、敵グループ、ルートで鳴らすときの音量です。0 は標準で、音楽は 80%、ほかは 100% です。</translation>
    </message>
    <message>
        <source>Wherever it is played. Higher is also faster.</source>
        <extracomment>Asset › Pitch: help</extracomment>
        <translation>どこで鳴らしても適用されます。高いほど速くもなります。</translation>
    </message>
    <message>
        <source>Loops back to</source>
        <extracomment>Asset: field</extracomment>
        <translation>ループの戻り先</translation>
    </message>
    <message>
        <source>As music, it plays from its beginning once, and then repeats from here.</source>
        <extracomment>Asset › Loops back to: help</extracomment>
        <translation>音楽としては、最初から 1 回再生した後、ここから繰り返します。</translation>
    </message>
    <message>
        <source>s</source>
        <extracomment>Asset › Loops back to: unit</extracomment>
        <translation>秒</translation>
    </message>
    <message>
        <source>Loops at</source>
        <extracomment>Asset: field</extracomment>
        <translation>ループの終点</translation>
    </message>
    <message>
        <source>Where it goes back. 0 is the end of the file.</source>
        <extracomment>Asset › Loops at: help</extracomment>
        <translation>ここで戻ります。0 はファイルの終わりです。</translation>
    </message>
    <message>
        <source>Where heroes stand</source>
        <extracomment>Settings: field</extracomment>
        <translation>アクターの立ち位置</translation>
    </message>
    <message>
        <source>One for each place in the line. A longer line is arranged as usual.</source>
        <extracomment>Settings › Where heroes stand: help</extracomment>
        <translation>隊列の位置ごとに 1 つです。これより長い隊列は通常どおり並びます。</translation>
    </message>
    <message>
        <source>spot</source>
        <extracomment>Settings › Where heroes stand: one entry</extracomment>
        <translation>位置</translation>
    </message>
    <message>
        <source>Spot</source>
        <extracomment>Spot: label</extracomment>
        <translation>位置</translation>
    </message>
    <message>
        <source>{x} across and {y} down</source>
        <extracomment>Spot: sentence</extracomment>
        <translation>横 {x}、縦 {y}</translation>
    </message>
    <message>
        <source>Where the hero&apos;s feet stand, from the left of the stage.</source>
        <extracomment>Spot › Across: help</extracomment>
        <translation>アクターの足元の位置です。ステージの左から測ります。</translation>
    </message>
    <message>
        <source>Where the hero&apos;s feet stand, from the top of the stage.</source>
        <extracomment>Spot › Down: help</extracomment>
        <translation>アクターの足元の位置です。ステージの上から測ります。</translation>
    </message>
    <message>
        <source>Shrinks large battlers</source>
        <extracomment>Settings: field</extracomment>
        <translation>大きなバトラーを縮小</translation>
    </message>
    <message>
        <source>None is drawn taller than 60% of the stage, or wider than 80%.</source>
        <extracomment>Settings › Shrinks large battlers: help</extracomment>
        <translation>高さはステージの 60%、幅は 80% までに収めます。</translation>
    </message>
    <message>
        <source>Equipment put on</source>
        <extracomment>Words: field</extracomment>
        <translation>装備したとき</translation>
    </message>
    <message>
        <source>Shown when a step equips a hero. Fills in {target} and {name}.</source>
        <extracomment>Words › Equipment put on: help</extracomment>
        <translation>ステップがアクターに装備させたときに出ます。{target} と {name} が入ります。</translation>
    </message>
    <message>
        <source>Equipment taken off</source>
        <extracomment>Words: field</extracomment>
        <translation>装備を外したとき</translation>
    </message>
    <message>
        <source>Shown when a step takes equipment off a hero. Fills in {target} and {name}.</source>
        <extracomment>Words › Equipment taken off: help</extracomment>
        <translation>ステップがアクターの装備を外したときに出ます。{target} と {name} が入ります。</translation>
    </message>
    <message>
        <source>Class changes</source>
        <extracomment>Words: field</extracomment>
        <translation>職業の変化</translation>
    </message>
    <message>
        <source>Shown when a step changes a hero&apos;s class. Fills in {target} and {name}.</source>
        <extracomment>Words › Class changes: help</extracomment>
        <translation>ステップがアクターの職業を変えたときに出ます。{target} と {name} が入ります。</translation>
    </message>
    <message>
        <source>Level changes</source>
        <extracomment>Words: field</extracomment>
        <translation>レベルの変化</translation>
    </message>
    <message>
        <source>Shown when a step changes a hero&apos;s level. Fills in {target} and {value}.</source>
        <extracomment>Words › Level changes: help</extracomment>
        <translation>ステップがアクターのレベルを変えたときに出ます。{target} と {value} が入ります。</translation>
    </message>
    <message>
        <source>Skill forgotten</source>
        <extracomment>Words: field</extracomment>
        <translation>スキルを忘れたとき</translation>
    </message>
    <message>
        <source>Shown when a hero loses a skill. Fills in {target} and {name}.</source>
        <extracomment>Words › Skill forgotten: help</extracomment>
        <translation>アクターがスキルを失ったときに出ます。{target} と {name} が入ります。</translation>
    </message>
    <message>
        <source>Players who choose this one are shown the translation.</source>
        <extracomment>Translation › Language: help</extracomment>
        <translation>これを選んだプレイヤーには翻訳が表示されます。</translation>
    </message>
    <message>
        <source>While the root menu is open</source>
        <extracomment>Command menu › Shows: choice</extracomment>
        <translation>最初のメニューが開いている間</translation>
    </message>
    <message>
        <source>While no menu or message is open</source>
        <extracomment>Command menu › Shows: choice</extracomment>
        <translation>メニューもメッセージも開いていない間</translation>
    </message>
</context>
<context>
    <name>FindActions</name>
    <message>
        <source>Go to anything…</source>
        <translation>どこへでも移動…</translation>
    </message>
    <message>
        <source>Find and replace…</source>
        <translation>検索と置換…</translation>
    </message>
    <message>
        <source>Back to %1</source>
        <translation>%1 に戻る</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Forward to %1</source>
        <translation>%1 へ進む</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>進む</translation>
    </message>
    <message>
        <source>Tag %1…</source>
        <translation>%1にタグを付ける…</translation>
    </message>
    <message>
        <source>Unused records and assets…</source>
        <translation>未使用のデータと素材…</translation>
    </message>
</context>
<context>
    <name>FirstRecordPage</name>
    <message>
        <source>No %1 yet</source>
        <translation>%1はまだありません</translation>
    </message>
</context>
<context>
    <name>FolderPrompts</name>
    <message>
        <source>Later</source>
        <translation>あとで</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>These differ between your project and %1. Each stays as it is on both sides until you choose.</source>
        <translation>以下はプロジェクトと %1 で内容が異なります。選ぶまでは、どちらもそのまま残ります。</translation>
    </message>
    <message>
        <source>Your edits are kept in the project, and are written to the folder as soon as it can take them.</source>
        <translation>編集はプロジェクトに保存され、書き込めるようになりしだいフォルダに書き込まれます。</translation>
    </message>
    <message>
        <source>%1 is up to date. Edits are written to it as you make them, and what a pull changes there is reloaded.</source>
        <translation>%1 は最新です。編集はその都度書き込まれ、pull による変更は再読み込みされます。</translation>
    </message>
    <message>
        <source>Choose which version to keep</source>
        <translation>残すバージョンを選択</translation>
    </message>
    <message>
        <source>Linked folder</source>
        <translation>リンク中のフォルダ</translation>
    </message>
    <message>
        <source>%1 more follow as you settle these.</source>
        <translation>これらを解決すると、残り %1 件が表示されます。</translation>
    </message>
    <message>
        <source>Keep all of mine</source>
        <translation>すべて自分の内容を残す</translation>
    </message>
    <message>
        <source>Take all of theirs</source>
        <translation>すべて相手の内容を使う</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置換</translation>
    </message>
    <message>
        <source>If you replace them, its records become this project&apos;s, and those that this project lacks are deleted. To choose record by record instead, link to the folder.</source>
        <translation>置き換えると、フォルダのデータはこのプロジェクトの内容になり、プロジェクトにないデータは削除されます。1件ずつ選ぶには、フォルダにリンクしてください。</translation>
    </message>
    <message>
        <source>Replace the folder&apos;s records?</source>
        <translation>フォルダのデータを置き換えますか？</translation>
    </message>
</context>
<context>
    <name>ForecastCard</name>
    <message>
        <source>Forecast</source>
        <translation>予測</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 対 %2</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>ボット</translation>
    </message>
    <message>
        <source>Who plays the heroes in the forecast.</source>
        <translation>予測でアクターを操作するボットです。</translation>
    </message>
    <message>
        <source>%1 bot</source>
        <translation>%1ボット</translation>
    </message>
    <message>
        <source>Pause the forecast</source>
        <translation>予測を一時停止</translation>
    </message>
    <message>
        <source>Resume the forecast</source>
        <translation>予測を再開</translation>
    </message>
    <message>
        <source>While it is paused, no battles are played in the background.</source>
        <translation>一時停止中は、バックグラウンドで戦闘を行いません。</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Loads a battle that was not won into the preview. Again gives the next.</source>
        <translation>勝てなかった戦闘をプレビューに読み込みます。もう一度押すと次の戦闘になります。</translation>
    </message>
    <message>
        <source>Watch a loss</source>
        <translation>敗北を見る</translation>
    </message>
    <message>
        <source>battles by their last turn · updates as you edit</source>
        <translation>終了ターン別の戦闘数 · 編集に合わせて更新</translation>
    </message>
    <message>
        <source>Playing the first battles…</source>
        <translation>最初の戦闘をプレイ中…</translation>
    </message>
    <message>
        <source>Add a troop, and its win rate shows here.</source>
        <translation>敵グループを追加すると、ここに勝率が表示されます。</translation>
    </message>
    <message>
        <source>battles by their last turn</source>
        <translation>終了ターン別の戦闘数</translation>
    </message>
</context>
<context>
    <name>FormationField</name>
    <message>
        <source>This troop fights on a field, so each enemy starts on its cell under Field, not where it stands here.</source>
        <translation>この敵グループはフィールドで戦うため、敵キャラはここでの位置ではなく「フィールド」のマスから始まります。</translation>
    </message>
</context>
<context>
    <name>FormationStage</name>
    <message>
        <source>Stage</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>Drag an enemy here</source>
        <translation>ここに敵キャラをドラッグ</translation>
    </message>
</context>
<context>
    <name>FormationTools</name>
    <message>
        <source>Snap to the others and to a grid. Hold Alt to move freely.</source>
        <translation>ほかの敵キャラとグリッドに吸着します。Alt を押している間は自由に動かせます。</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>吸着</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>整列</translation>
    </message>
    <message>
        <source>In a row</source>
        <translation>横一列</translation>
    </message>
    <message>
        <source>Level with the first that was selected</source>
        <translation>最初に選んだものと高さをそろえます</translation>
    </message>
    <message>
        <source>In a column</source>
        <translation>縦一列</translation>
    </message>
    <message>
        <source>In line with the first that was selected</source>
        <translation>最初に選んだものと縦にそろえます</translation>
    </message>
    <message>
        <source>Spread across</source>
        <translation>左右に均等</translation>
    </message>
    <message>
        <source>Even gaps from left to right</source>
        <translation>左から右へ等間隔にします</translation>
    </message>
    <message>
        <source>Spread down</source>
        <translation>前後に均等</translation>
    </message>
    <message>
        <source>Even gaps from back to front</source>
        <translation>奥から手前へ等間隔にします</translation>
    </message>
    <message>
        <source>Face the other way (F)</source>
        <translation>向きを反転 (F)</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>反転</translation>
    </message>
    <message>
        <source>A hidden enemy is out of the fight until a step reveals it (H)</source>
        <translation>隠れた敵キャラは、ステップで出現するまで戦闘に参加しません (H)</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隠す</translation>
    </message>
    <message>
        <source>Take off the stage (Del)</source>
        <translation>ステージから外す (Del)</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>%1 件選択中</translation>
    </message>
    <message>
        <source>Shift adds more</source>
        <translation>Shift で追加選択</translation>
    </message>
</context>
<context>
    <name>FormulaColumnPrompt</name>
    <message>
        <source>Change</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>It is worked out for each row, and changes nothing in the project.</source>
        <translation>行ごとに計算されます。プロジェクトは変更されません。</translation>
    </message>
    <message>
        <source>Formula column</source>
        <translation>計算式の列</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>計算式</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>見出し</translation>
    </message>
    <message>
        <source>It can use + - * / ( ), min, max, round and: %1</source>
        <translation>使えるのは + - * / ( )、min、max、round と次の語です: %1</translation>
    </message>
    <message>
        <source>This kind of record has no numbers to use.</source>
        <translation>この種類のデータには、使える数値がありません。</translation>
    </message>
</context>
<context>
    <name>FrameRuler</name>
    <message>
        <source>Playhead, at frame %1</source>
        <translation>再生位置、フレーム %1</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>フレーム %1</translation>
    </message>
</context>
<context>
    <name>GameLinkPrompt</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Keep the project&apos;s values</source>
        <translation>プロジェクトの値を残す</translation>
    </message>
    <message>
        <source>Keep the game&apos;s values</source>
        <translation>ゲームの値を残す</translation>
    </message>
    <message>
        <source>Another folder…</source>
        <translation>別のフォルダー…</translation>
    </message>
</context>
<context>
    <name>GoToPrompt</name>
    <message>
        <source>A record, a field, a command or any text, such as “wolf money”</source>
        <translation>データ、項目、コマンド、テキスト（例:「オオカミ お金」）</translation>
    </message>
    <message>
        <source>Nothing matches. Try part of a name, a tag, a field&apos;s label or a line of dialogue.</source>
        <translation>一致するものがありません。名前の一部、タグ、項目名、セリフで試してください。</translation>
    </message>
</context>
<context>
    <name>HelpSheets</name>
    <message>
        <source>1. Enemies</source>
        <translation>1. 敵キャラ</translation>
    </message>
    <message>
        <source>Press + New, name it, and click its picture to choose a sprite. The card above its stats says how many hits it will last.</source>
        <translation>「+ 新規」を押して名前を付け、絵をクリックして画像を選びます。能力値の上のカードで、何回の攻撃に耐えるかがわかります。</translation>
    </message>
    <message>
        <source>2. AI and Phases</source>
        <translation>2. AI とフェーズ</translation>
    </message>
    <message>
        <source>Add a rule, and pick a skill or type a new one&apos;s name. A phase gives it other rules once its life is low.</source>
        <translation>ルールを追加してスキルを選ぶか、新しいスキル名を入力します。フェーズを使うと、ライフが減ったときに別のルールになります。</translation>
    </message>
    <message>
        <source>3. Skills</source>
        <translation>3. スキル</translation>
    </message>
    <message>
        <source>A skill is a list of steps: damage, add a state, play an animation. The preview performs it as you edit.</source>
        <translation>スキルは、ダメージ、ステート付加、アニメーションなどのステップの並びです。編集するたびにプレビューで実演されます。</translation>
    </message>
    <message>
        <source>4. New troop with it</source>
        <translation>4. 敵グループを作成</translation>
    </message>
    <message>
        <source>That button, under the enemy&apos;s name, makes the fight. Choose its background, and drag in more enemies.</source>
        <translation>敵キャラの名前の下にあるこのボタンで戦闘ができます。背景を選び、ほかの敵キャラもドラッグして加えます。</translation>
    </message>
    <message>
        <source>5. The preview</source>
        <translation>5. プレビュー</translation>
    </message>
    <message>
        <source>Click the stage to fight, or press Auto. The forecast says how often the party wins.</source>
        <translation>ステージをクリックして戦うか、「オート」を押します。予測にはパーティの勝率が出ます。</translation>
    </message>
    <message>
        <source>6. Export page</source>
        <translation>6. ページを書き出す</translation>
    </message>
    <message>
        <source>Writes one file that a tester plays in a browser. Export pack is for your game. Every change is already saved, and Ctrl+Z takes it back.</source>
        <translation>テスターがブラウザで遊べる1つのファイルを書き出します。ゲームに組み込むには「パックを書き出す」を使います。変更はすべて保存済みで、Ctrl+Z で元に戻せます。</translation>
    </message>
    <message>
        <source>Your first fight</source>
        <translation>はじめての戦闘</translation>
    </message>
    <message>
        <source>a is the user and b the target.</source>
        <translation>a は使用者、b は対象です。</translation>
    </message>
    <message>
        <source>A pool as it stands, and when it is full.</source>
        <translation>リソースの現在値と最大値です。</translation>
    </message>
    <message>
        <source>Never less than 1.</source>
        <translation>1 未満にはなりません。</translation>
    </message>
    <message>
        <source>80 if the test holds, and otherwise 40.</source>
        <translation>条件が成立すれば 80、しなければ 40 です。</translation>
    </message>
    <message>
        <source>A test, for a condition.</source>
        <translation>条件に使う判定です。</translation>
    </message>
    <message>
        <source>A plain number is a formula too. In any formula, Ctrl+Space lists every word that it may use, with its meaning.</source>
        <translation>ただの数値も計算式です。計算式の中で Ctrl+Space を押すと、使える語とその意味が一覧になります。</translation>
    </message>
    <message>
        <source>Writing formulas</source>
        <translation>計算式の書き方</translation>
    </message>
    <message>
        <source>Tab, Space</source>
        <translation>Tab、Space</translation>
    </message>
    <message>
        <source>Go to the next control; press it.</source>
        <translation>次のコントロールへ移動／押す。</translation>
    </message>
    <message>
        <source>Up, Down</source>
        <translation>↑、↓</translation>
    </message>
    <message>
        <source>Step a number. Shift is ten times as fast.</source>
        <translation>数値を増減します。Shift で10倍になります。</translation>
    </message>
    <message>
        <source>Bring back what a field held, or close a picker.</source>
        <translation>項目の値を元に戻すか、選択リストを閉じます。</translation>
    </message>
    <message>
        <source>List the words that a formula may use.</source>
        <translation>計算式で使える語を一覧にします。</translation>
    </message>
    <message>
        <source>Ctrl+click, Shift+click</source>
        <translation>Ctrl/Shift+クリック</translation>
    </message>
    <message>
        <source>In the list: select several records, to duplicate, tag, move or delete.</source>
        <translation>一覧で複数のデータを選び、複製・タグ付け・移動・削除します。</translation>
    </message>
    <message>
        <source>Move the records, or the step that has the focus.</source>
        <translation>データ、またはフォーカス中のステップを移動します。</translation>
    </message>
    <message>
        <source>On a step&apos;s grip: copy, cut, paste below, duplicate.</source>
        <translation>ステップのつまみで: コピー、切り取り、下に貼り付け、複製。</translation>
    </message>
    <message>
        <source>Tune the number that has the focus to a win rate.</source>
        <translation>フォーカス中の数値を、目標の勝率に合わせて調整します。</translation>
    </message>
    <message>
        <source>On a troop&apos;s stage: flip, hide, take off.</source>
        <translation>敵グループのステージで: 反転、隠す、外す。</translation>
    </message>
    <message>
        <source>In the table: fill down. Typing ×1.1 or +5 changes the selection.</source>
        <translation>表で: 下へコピー。×1.1 や +5 と入力すると選択範囲を変更します。</translation>
    </message>
    <message>
        <source>Play the preview with the keys; go to its timeline.</source>
        <translation>プレビューをキーで操作／タイムラインへ移動。</translation>
    </message>
    <message>
        <source>The menus show their own keys, and Ctrl+K finds any command. These are the others.</source>
        <translation>メニューのキーは各メニューに表示され、Ctrl+K でどのコマンドも探せます。それ以外のキーは次のとおりです。</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー操作</translation>
    </message>
</context>
<context>
    <name>HeroBadge</name>
    <message>
        <source>Lv %1</source>
        <translation>Lv %1</translation>
    </message>
</context>
<context>
    <name>HeroMenuLine</name>
    <message>
        <source>Make the line something else for one hero</source>
        <translation>特定のアクターだけ、この行を別の内容にします</translation>
    </message>
    <message>
        <source>+ hero</source>
        <translation>+ アクター</translation>
    </message>
</context>
<context>
    <name>HeroStatTable</name>
    <message>
        <source>Own</source>
        <translation>固有</translation>
    </message>
    <message>
        <source>Bare</source>
        <translation>装備なし</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>装備</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合計</translation>
    </message>
</context>
<context>
    <name>HitCard</name>
    <message>
        <source>User</source>
        <translation>使用者</translation>
    </message>
    <message>
        <source>uses</source>
        <translation>が使う:</translation>
    </message>
    <message>
        <source>uses it</source>
        <translation>が使う</translation>
    </message>
    <message>
        <source>uses it on</source>
        <translation>→</translation>
    </message>
    <message>
        <source>Skill or item</source>
        <translation>スキルまたはアイテム</translation>
    </message>
    <message>
        <source>on</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>The heroes&apos; level</source>
        <translation>アクターのレベル</translation>
    </message>
    <message>
        <source>own level</source>
        <translation>各自のLv</translation>
    </message>
    <message>
        <source>healing</source>
        <translation>回復</translation>
    </message>
    <message>
        <source>damage</source>
        <translation>ダメージ</translation>
    </message>
</context>
<context>
    <name>IconField</name>
    <message>
        <source>Icon&apos;s cell</source>
        <translation>アイコンのセル</translation>
    </message>
</context>
<context>
    <name>ImportPrompts</name>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>The game&apos;s own files are only read.</source>
        <translation>ゲームのファイルは読み取るだけです。</translation>
    </message>
    <message>
        <source>Importing the game</source>
        <translation>ゲームをインポート中</translation>
    </message>
    <message>
        <source>The game is imported</source>
        <translation>ゲームをインポートしました</translation>
    </message>
</context>
<context>
    <name>ItemGrip</name>
    <message>
        <source>Move up</source>
        <translation>上へ移動</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下へ移動</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>切り取り</translation>
    </message>
    <message>
        <source>Paste below</source>
        <translation>下に貼り付け</translation>
    </message>
    <message>
        <source>Change to…</source>
        <translation>種類を変更…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Drag to reorder, or click for more</source>
        <translation>ドラッグで並べ替え、クリックでメニュー</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
</context>
<context>
    <name>JobBar</name>
    <message>
        <source>%1% done</source>
        <translation>%1% 完了</translation>
    </message>
</context>
<context>
    <name>LadderRow</name>
    <message>
        <source>Watch the expert</source>
        <translation>上級者を見る</translation>
    </message>
    <message>
        <source>Loads one of the expert&apos;s wins into the preview. Again gives the next.</source>
        <translation>上級者の勝利をプレビューに読み込みます。もう一度押すと次の戦闘になります。</translation>
    </message>
</context>
<context>
    <name>LanguagePage</name>
    <message>
        <source>All: %1</source>
        <translation>すべて: %1</translation>
    </message>
    <message>
        <source>Missing: %1</source>
        <translation>未翻訳: %1</translation>
    </message>
    <message>
        <source>Outdated: %1</source>
        <translation>要更新: %1</translation>
    </message>
    <message>
        <source>Filter texts</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>For a translator&apos;s tools, such as Qt Linguist</source>
        <translation>Qt Linguist などの翻訳ツール用</translation>
    </message>
    <message>
        <source>Export XLIFF…</source>
        <translation>XLIFF を書き出す…</translation>
    </message>
    <message>
        <source>For a spreadsheet</source>
        <translation>表計算ソフト用</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>CSV を書き出す…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>インポート…</translation>
    </message>
    <message>
        <source>Nothing was imported, because of these faults:
%1</source>
        <translation>次の不備があるため、何もインポートしませんでした:
%1</translation>
    </message>
    <message>
        <source>Import the rest</source>
        <translation>残りをインポート</translation>
    </message>
    <message>
        <source>The stage&apos;s own words come model-translated, and are shown in grey. Type over one to correct it.</source>
        <translation>ステージの用語はモデルによる翻訳で、灰色で表示されます。上書き入力すると修正できます。</translation>
    </message>
    <message>
        <source>No text matches.</source>
        <translation>一致するテキストがありません。</translation>
    </message>
</context>
<context>
    <name>LayerRow</name>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>グラデーション</translation>
    </message>
    <message>
        <source>scrolls</source>
        <translation>スクロール</translation>
    </message>
    <message>
        <source>parallax %1%</source>
        <translation>視差 %1%</translation>
    </message>
    <message>
        <source>opacity %1%</source>
        <translation>不透明度 %1%</translation>
    </message>
    <message>
        <source>Whether it is drawn over the battlers.</source>
        <translation>バトラーより手前に描くかどうかです。</translation>
    </message>
    <message>
        <source>In front</source>
        <translation>手前</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>奥</translation>
    </message>
</context>
<context>
    <name>LayerStack</name>
    <message>
        <source>The background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Nearest first. Drag to reorder.</source>
        <translation>手前から順です。ドラッグで並べ替えます。</translation>
    </message>
    <message>
        <source>Start with a gradient for the sky.</source>
        <translation>まず空のグラデーションから始めましょう。</translation>
    </message>
</context>
<context>
    <name>LearningRow</name>
    <message>
        <source>level</source>
        <translation>レベル</translation>
    </message>
</context>
<context>
    <name>LearningsCard</name>
    <message>
        <source>Skills by level</source>
        <translation>レベルごとのスキル</translation>
    </message>
    <message>
        <source>Lv %1</source>
        <translation>Lv %1</translation>
    </message>
</context>
<context>
    <name>LineField</name>
    <message>
        <source>Choose one that is in use</source>
        <translation>使用中のものから選ぶ</translation>
    </message>
</context>
<context>
    <name>LinkField</name>
    <message>
        <source>Go to %1</source>
        <translation>%1 へ移動</translation>
    </message>
</context>
<context>
    <name>LinkPicker</name>
    <message>
        <source>There is no %1 to choose yet.</source>
        <translation>選べる%1がまだありません。</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>一致するものがありません。</translation>
    </message>
    <message>
        <source>Nothing matches. Enter makes it.</source>
        <translation>一致するものがありません。Enter で作成します。</translation>
    </message>
    <message>
        <source>Import %1…</source>
        <translation>%1をインポート…</translation>
    </message>
    <message>
        <source>+ New %1 “%2”</source>
        <translation>+ %1「%2」を作成</translation>
    </message>
    <message>
        <source>+ New %1</source>
        <translation>+ %1を作成</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>%1 へ移動</translation>
    </message>
</context>
<context>
    <name>ListField</name>
    <message>
        <source>No %1 yet.</source>
        <translation>%1はまだありません。</translation>
    </message>
    <message>
        <source>+ Add %1</source>
        <translation>+ %1を追加</translation>
    </message>
</context>
<context>
    <name>ListItem</name>
    <message>
        <source>Remove %1</source>
        <translation>%1を削除</translation>
    </message>
</context>
<context>
    <name>MapEntry</name>
    <message>
        <source>Inherit %1 again</source>
        <translation>%1を再び継承</translation>
    </message>
    <message>
        <source>Clear %1</source>
        <translation>%1をクリア</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1を設定</translation>
    </message>
    <message>
        <source>+ Set</source>
        <translation>+ 設定</translation>
    </message>
</context>
<context>
    <name>MatchupCard</name>
    <message>
        <source>Plain attack and strongest skill, with no misses or criticals.</source>
        <translation>通常攻撃と最強のスキルで、ミスと会心なしの場合です。</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>対象の種類</translation>
    </message>
    <message>
        <source>Hits to kill it</source>
        <translation>倒すまでの回数</translation>
    </message>
    <message>
        <source>Hits to die</source>
        <translation>倒されるまでの回数</translation>
    </message>
</context>
<context>
    <name>MenuBranchRow</name>
    <message>
        <source>Fold %1</source>
        <translation>%1を折りたたむ</translation>
    </message>
    <message>
        <source>Unfold %1</source>
        <translation>%1を展開</translation>
    </message>
    <message>
        <source>Cost of %1</source>
        <translation>%1のコスト</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>The project has been closed.</source>
        <extracomment>app/document/document.cpp</extracomment>
        <translation>プロジェクトは閉じられています。</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <extracomment>app/document/document.cpp</extracomment>
        <translation>元に戻す操作はありません。</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <extracomment>app/document/document.cpp</extracomment>
        <translation>やり直す操作はありません。</translation>
    </message>
    <message>
        <source>There is no such kind of record.</source>
        <extracomment>app/document/edit_outcome.cpp</extracomment>
        <translation>そのような種類のデータはありません。</translation>
    </message>
    <message>
        <source>Its file is missing. Import it again.</source>
        <extracomment>app/editor/core/asset_problems.cpp</extracomment>
        <translation>ファイルがありません。もう一度インポートしてください。</translation>
    </message>
    <message>
        <source>What was copied is incomplete.</source>
        <extracomment>app/editor/reuse/copied_content.cpp</extracomment>
        <translation>コピーした内容が不完全です。</translation>
    </message>
    <message>
        <source>“%1” is not a number of this table.</source>
        <extracomment>app/editor/table/column_formula.cpp</extracomment>
        <translation>「%1」はこの表の数値ではありません。</translation>
    </message>
    <message>
        <source>A table&apos;s formula reads only its own row.</source>
        <extracomment>app/editor/table/column_formula.cpp</extracomment>
        <translation>表の計算式は、自分の行しか参照できません。</translation>
    </message>
    <message>
        <source>Type a formula.</source>
        <extracomment>app/editor/table/column_formula.cpp</extracomment>
        <translation>計算式を入力してください。</translation>
    </message>
    <message>
        <source>%1 is the open project. Choose another name.</source>
        <extracomment>app/editor/table/csv_commands.cpp</extracomment>
        <translation>%1 は開いているプロジェクトです。別の名前にしてください。</translation>
    </message>
    <message>
        <source>the export was stopped</source>
        <extracomment>app/exchange/export/export_assets.cpp</extracomment>
        <translation>書き出しが中止されました</translation>
    </message>
    <message>
        <source>%1 is the file being exported. Give the pack another name.</source>
        <extracomment>app/exchange/export/export_pack.cpp</extracomment>
        <translation>%1 は書き出し元のファイルです。パックには別の名前を付けてください。</translation>
    </message>
    <message>
        <source>a pack</source>
        <extracomment>app/exchange/export/export_pack.cpp</extracomment>
        <translation>パック</translation>
    </message>
    <message>
        <source>The web runtime is of another version. Install Battlewright again.</source>
        <extracomment>app/exchange/export/export_page.cpp</extracomment>
        <translation>ウェブ用ランタイムのバージョンが異なります。Battlewright をインストールし直してください。</translation>
    </message>
    <message>
        <source>A page holds at most %1 MB of art and sound. Export a pack instead.</source>
        <extracomment>app/exchange/export/export_page.cpp</extracomment>
        <translation>ページに入る画像と音声は %1 MB までです。代わりにパックを書き出してください。</translation>
    </message>
    <message>
        <source>A page needs a troop to fight. Add one.</source>
        <extracomment>app/exchange/export/export_page.cpp</extracomment>
        <translation>ページには戦う敵グループが必要です。追加してください。</translation>
    </message>
    <message>
        <source>The page does not carry “%1”, so it shows Inter where that is not installed. Give Settings a font file to carry one.</source>
        <extracomment>app/exchange/export/export_page.cpp</extracomment>
        <translation>ページには「%1」が含まれないため、未インストールの環境では Inter で表示されます。含めるには、設定でフォントファイルを指定してください。</translation>
    </message>
    <message>
        <source>A page needs the web runtime, and %1 is missing. It is built only where emcc is found: install emscripten, run CMake again, and build everything. Packs need none of this.</source>
        <extracomment>app/exchange/export/export_page.cpp</extracomment>
        <translation>ページにはウェブ用ランタイムが必要ですが、%1 がありません。emcc がある環境でのみビルドされます。emscripten をインストールし、CMake を再実行してすべてビルドしてください。パックには不要です。</translation>
    </message>
    <message>
        <source>%1 is the file being exported. Give the page another name.</source>
        <extracomment>app/exchange/export/export_page.cpp</extracomment>
        <translation>%1 は書き出し元のファイルです。ページには別の名前を付けてください。</translation>
    </message>
    <message>
        <source>an exported page</source>
        <extracomment>app/exchange/export/export_page.cpp</extracomment>
        <translation>書き出したページ</translation>
    </message>
    <message>
        <source>put in another order</source>
        <extracomment>app/exchange/project_differences.cpp</extracomment>
        <translation>並べ替え</translation>
    </message>
    <message>
        <source>%1 exists and is not a replay. Give the replay another name.</source>
        <extracomment>app/exchange/replay_files.cpp</extracomment>
        <translation>%1 はすでに存在し、リプレイではありません。別の名前を付けてください。</translation>
    </message>
    <message>
        <source>Skill</source>
        <extracomment>app/exchange/rpgmaker/conversion.cpp</extracomment>
        <translation>スキル</translation>
    </message>
    <message>
        <source>Troop</source>
        <extracomment>app/exchange/rpgmaker/conversion.cpp</extracomment>
        <translation>敵グループ</translation>
    </message>
    <message>
        <source>Plugins are on, so the game&apos;s own numbers may differ</source>
        <extracomment>app/exchange/rpgmaker/conversion.cpp</extracomment>
        <translation>プラグインが有効なため、元のゲームの数値とは異なる場合があります</translation>
    </message>
    <message>
        <source>Script calls are kept as text, and not run</source>
        <extracomment>app/exchange/rpgmaker/conversion.cpp</extracomment>
        <translation>スクリプトはテキストとして残り、実行されません</translation>
    </message>
    <message>
        <source>Plugin commands are kept as text, and not run</source>
        <extracomment>app/exchange/rpgmaker/conversion.cpp</extracomment>
        <translation>プラグインコマンドはテキストとして残り、実行されません</translation>
    </message>
    <message>
        <source>Formulas that cannot be run in full are kept as text</source>
        <extracomment>app/exchange/rpgmaker/conversion.cpp</extracomment>
        <translation>完全には実行できない計算式はテキストとして残ります</translation>
    </message>
    <message>
        <source>Formulas that always give 0, as they do in RPG Maker</source>
        <extracomment>app/exchange/rpgmaker/conversion.cpp</extracomment>
        <translation>RPGツクールと同様に、常に 0 になる計算式</translation>
    </message>
    <message>
        <source>Ids that lead nowhere are passed over, as they are in RPG Maker</source>
        <extracomment>app/exchange/rpgmaker/conversion.cpp</extracomment>
        <translation>参照先のない ID は、RPGツクールと同様に無視されます</translation>
    </message>
    <message>
        <source>Text where a number belongs counts as 0</source>
        <extracomment>app/exchange/rpgmaker/conversion.cpp</extracomment>
        <translation>数値の場所にあるテキストは 0 として扱います</translation>
    </message>
    <message>
        <source>Note tags are kept as text, and do nothing</source>
        <extracomment>app/exchange/rpgmaker/conversion.cpp</extracomment>
        <translation>メモ欄のタグはテキストとして残り、効果はありません</translation>
    </message>
    <message>
        <source>Event commands with no counterpart are kept as text</source>
        <extracomment>app/exchange/rpgmaker/conversion.cpp</extracomment>
        <translation>対応するもののないイベントコマンドはテキストとして残ります</translation>
    </message>
    <message>
        <source>Traits and effects with no exact counterpart are kept as text</source>
        <extracomment>app/exchange/rpgmaker/conversion.cpp</extracomment>
        <translation>正確に対応するもののない特徴と使用効果はテキストとして残ります</translation>
    </message>
    <message>
        <source>Formulas read variables that start at 0 here, since maps are not imported</source>
        <extracomment>app/exchange/rpgmaker/conversion.cpp</extracomment>
        <translation>マップはインポートされないため、計算式が参照する変数は 0 から始まります</translation>
    </message>
    <message>
        <source>Troops with no enemies are left out</source>
        <extracomment>app/exchange/rpgmaker/conversion.cpp</extracomment>
        <translation>敵キャラのいない敵グループは除外されます</translation>
    </message>
    <message>
        <source>Pictures, sounds and effects have stand-ins</source>
        <extracomment>app/exchange/rpgmaker/conversion.cpp</extracomment>
        <translation>画像、音声、エフェクトは仮のものになります</translation>
    </message>
    <message>
        <source>Settings</source>
        <extracomment>app/exchange/rpgmaker/conversion.cpp</extracomment>
        <translation>設定</translation>
    </message>
    <message>
        <source>The import was stopped.</source>
        <extracomment>app/exchange/rpgmaker/conversion.cpp</extracomment>
        <translation>インポートは中止されました。</translation>
    </message>
    <message>
        <source>Missing or unreadable files</source>
        <extracomment>app/exchange/rpgmaker/conversion.cpp</extracomment>
        <translation>見つからないか読み込めないファイル</translation>
    </message>
    <message>
        <source>Encrypted files</source>
        <extracomment>app/exchange/rpgmaker/conversion.cpp</extracomment>
        <translation>暗号化されたファイル</translation>
    </message>
    <message>
        <source>Effekseer effects</source>
        <extracomment>app/exchange/rpgmaker/conversion.cpp</extracomment>
        <translation>Effekseer のエフェクト</translation>
    </message>
    <message>
        <source>The note names them.</source>
        <extracomment>app/exchange/rpgmaker/conversion.cpp</extracomment>
        <translation>一覧はメモにあります。</translation>
    </message>
    <message>
        <source>“%1” could not be imported.</source>
        <extracomment>app/exchange/rpgmaker/conversion.cpp</extracomment>
        <translation>「%1」をインポートできませんでした。</translation>
    </message>
    <message>
        <source>Items</source>
        <extracomment>app/exchange/rpgmaker/game.cpp</extracomment>
        <translation>アイテム</translation>
    </message>
    <message>
        <source>%1 is a file. Give the game&apos;s folder.</source>
        <extracomment>app/exchange/rpgmaker/game.cpp</extracomment>
        <translation>%1 はファイルです。ゲームのフォルダを指定してください。</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <extracomment>app/exchange/rpgmaker/game.cpp</extracomment>
        <translation>%1 は存在しません。</translation>
    </message>
    <message>
        <source>%1 is in the binary format of RPG Maker %2. Only MV and MZ games can be imported.</source>
        <extracomment>app/exchange/rpgmaker/game.cpp</extracomment>
        <translation>%1 は RPGツクール%2 のバイナリ形式です。インポートできるのは MV と MZ のゲームだけです。</translation>
    </message>
    <message>
        <source>%1 is not an RPG Maker MV or MZ game: it has no System.json, data/System.json or www/data/System.json.</source>
        <extracomment>app/exchange/rpgmaker/game.cpp</extracomment>
        <translation>%1 は RPGツクールMV／MZ のゲームではありません。System.json、data/System.json、www/data/System.json のどれもありません。</translation>
    </message>
    <message>
        <source>%1 has too many rows: a project may hold at most %2 records of a kind.</source>
        <extracomment>app/exchange/rpgmaker/game.cpp</extracomment>
        <translation>%1 は行が多すぎます。データは1種類につき %2 件までです。</translation>
    </message>
    <message>
        <source>%1 is broken.</source>
        <extracomment>app/exchange/rpgmaker/game.cpp</extracomment>
        <translation>%1 は壊れています。</translation>
    </message>
    <message>
        <source>%1 is broken: it should hold a list of rows, in [ ].</source>
        <extracomment>app/exchange/rpgmaker/game.cpp</extracomment>
        <translation>%1 は壊れています。[ ] で囲んだ行のリストが必要です。</translation>
    </message>
    <message>
        <source>%1 is broken: row %2 should be an object, in { }.</source>
        <extracomment>app/exchange/rpgmaker/game.cpp</extracomment>
        <translation>%1 は壊れています。%2 行目は { } で囲んだオブジェクトである必要があります。</translation>
    </message>
    <message>
        <source>%1 is broken: row %2 has no list “%3”.</source>
        <extracomment>app/exchange/rpgmaker/game.cpp</extracomment>
        <translation>%1 は壊れています。%2 行目にリスト「%3」がありません。</translation>
    </message>
    <message>
        <source>js/plugins.js could not be read, so any plugin may be on</source>
        <extracomment>app/exchange/rpgmaker/game.cpp</extracomment>
        <translation>js/plugins.js を読み込めなかったため、どのプラグインが有効かは不明です</translation>
    </message>
    <message>
        <source>%1 is not RPG Maker&apos;s: it lists no elements or no party.</source>
        <extracomment>app/exchange/rpgmaker/game.cpp</extracomment>
        <translation>%1 は RPGツクールのものではありません。属性かパーティがありません。</translation>
    </message>
    <message>
        <source>%1 is inside the game, which an import never writes to. Choose another folder.</source>
        <extracomment>app/exchange/rpgmaker/import.cpp</extracomment>
        <translation>%1 はゲームのフォルダの中です。インポートではそこに書き込みません。別のフォルダを選んでください。</translation>
    </message>
    <message>
        <source>Nothing can be divided by 0.</source>
        <extracomment>app/exchange/sheet/arithmetic.cpp</extracomment>
        <translation>0 では割れません。</translation>
    </message>
    <message>
        <source>That would make it %1.</source>
        <extracomment>app/exchange/sheet/arithmetic.cpp</extracomment>
        <translation>結果が %1 になってしまいます。</translation>
    </message>
    <message>
        <source>Its formula has several parts, so it has to be changed by hand.</source>
        <extracomment>app/exchange/sheet/arithmetic.cpp</extracomment>
        <translation>計算式が複数の部分からなるため、手で変更する必要があります。</translation>
    </message>
    <message>
        <source>“%1” could be %2 or %3, since this is not a percentage. Write one of those.</source>
        <extracomment>app/exchange/sheet/cells.cpp</extracomment>
        <translation>ここはパーセントではないため、「%1」は %2 とも %3 とも読めます。どちらかを書いてください。</translation>
    </message>
    <message>
        <source>Type a number.</source>
        <extracomment>app/exchange/sheet/cells.cpp</extracomment>
        <translation>数値を入力してください。</translation>
    </message>
    <message>
        <source>Several %1 are named “%2”. Give the key of one: %3.</source>
        <extracomment>app/exchange/sheet/cells.cpp</extracomment>
        <translation>「%2」という名前の%1が複数あります。どれかのキーを指定してください: %3。</translation>
    </message>
    <message>
        <source>Row %1, column %2: A quote opens here and never closes.</source>
        <extracomment>app/exchange/sheet/csv.cpp</extracomment>
        <translation>%1 行 %2 列: ここで始まる引用符が閉じられていません。</translation>
    </message>
    <message>
        <source>“%1” is also in row %2. Keep one of the two.</source>
        <extracomment>app/exchange/sheet/csv_import.cpp</extracomment>
        <translation>「%1」は %2 行目にもあります。どちらか一方にしてください。</translation>
    </message>
    <message>
        <source>“%1” is taken for a row of totals, and passed over.</source>
        <extracomment>app/exchange/sheet/csv_import.cpp</extracomment>
        <translation>「%1」は合計の行とみなし、無視します。</translation>
    </message>
    <message>
        <source>“%1” is past the last column. Put quotes around a cell that holds the separator.</source>
        <extracomment>app/exchange/sheet/csv_import.cpp</extracomment>
        <translation>「%1」は最後の列より後ろにあります。区切り文字を含むセルは引用符で囲んでください。</translation>
    </message>
    <message>
        <source>The row has “%1”, but neither a key nor a name. Give it one, or delete the row.</source>
        <extracomment>app/exchange/sheet/csv_import.cpp</extracomment>
        <translation>この行には「%1」がありますが、キーも名前もありません。どちらかを入れるか、行を削除してください。</translation>
    </message>
    <message>
        <source>A spreadsheet may have made this of the key “%1”. If so, put the key back, in a cell formatted as text. If it is a new record, add a row for that key too.</source>
        <extracomment>app/exchange/sheet/csv_import.cpp</extracomment>
        <translation>表計算ソフトがキー「%1」をこの値に変えた可能性があります。その場合は、文字列書式のセルにキーを入れ直してください。新しいデータなら、そのキーの行も追加してください。</translation>
    </message>
    <message>
        <source>Several records have this name. Give the row a key: %1.</source>
        <extracomment>app/exchange/sheet/csv_import.cpp</extracomment>
        <translation>この名前のデータが複数あります。行にキーを指定してください: %1。</translation>
    </message>
    <message>
        <source>The variant keeps this value, though its base&apos;s changes. To have it follow its base, leave the cell empty.</source>
        <extracomment>app/exchange/sheet/csv_import.cpp</extracomment>
        <translation>派生元の値は変わりますが、派生データはこの値のままです。派生元に従わせるには、セルを空にしてください。</translation>
    </message>
    <message>
        <source>“%1” is taken for a spreadsheet&apos;s way of writing “%2”, which is kept.</source>
        <extracomment>app/exchange/sheet/csv_import.cpp</extracomment>
        <translation>「%1」は表計算ソフトによる「%2」の表記とみなし、元の値を残します。</translation>
    </message>
    <message>
        <source>%1 is not text in UTF-8. In the spreadsheet, save it as “CSV UTF-8”.</source>
        <extracomment>app/exchange/sheet/csv_import.cpp</extracomment>
        <translation>%1 は UTF-8 のテキストではありません。表計算ソフトで「CSV UTF-8」として保存してください。</translation>
    </message>
    <message>
        <source>It has too many rows: a project may hold at most %1 records of a kind.</source>
        <extracomment>app/exchange/sheet/header.cpp</extracomment>
        <translation>行が多すぎます。データは1種類につき %1 件までです。</translation>
    </message>
    <message>
        <source>It has too many cells: the most is %1 in a row, and %2 in all.</source>
        <extracomment>app/exchange/sheet/header.cpp</extracomment>
        <translation>セルが多すぎます。1行に %1 個、全体で %2 個までです。</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <extracomment>app/exchange/sheet/header.cpp</extracomment>
        <translation>%1 行 %2 列: %3</translation>
    </message>
    <message>
        <source>It is passed over.</source>
        <extracomment>app/exchange/sheet/header.cpp</extracomment>
        <translation>この列は無視します。</translation>
    </message>
    <message>
        <source>Row %1: A header may have at most %2 columns.</source>
        <extracomment>app/exchange/sheet/header.cpp</extracomment>
        <translation>%1 行目: 見出しは %2 列までです。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <extracomment>app/exchange/sheet/header.cpp</extracomment>
        <translation>空です。</translation>
    </message>
    <message>
        <source>It has no header. One of its first %1 rows must name the columns, with “key” or “name” among them.</source>
        <extracomment>app/exchange/sheet/header.cpp</extracomment>
        <translation>見出しがありません。最初の %1 行のどれかに、「key」か「name」を含む列名が必要です。</translation>
    </message>
    <message>
        <source>“%1” could be %2. Write one of those.</source>
        <extracomment>app/exchange/sheet/header.cpp</extracomment>
        <translation>「%1」の候補は %2 です。どれかを書いてください。</translation>
    </message>
    <message>
        <source>“%1” is not a column of %2.</source>
        <extracomment>app/exchange/sheet/header.cpp</extracomment>
        <translation>「%1」は%2の列ではありません。</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <extracomment>app/exchange/sheet/numbers.cpp</extracomment>
        <translation>「%1」は数値ではありません。</translation>
    </message>
    <message>
        <source>“%1” could be %2 or %3. Write it without a thousands separator.</source>
        <extracomment>app/exchange/sheet/numbers.cpp</extracomment>
        <translation>「%1」は %2 とも %3 とも読めます。桁区切りなしで書いてください。</translation>
    </message>
    <message>
        <source>It has no step that damages or heals. Add one on its page first.</source>
        <extracomment>app/exchange/sheet/sheet.cpp</extracomment>
        <translation>ダメージや回復のステップがありません。先にそのページで追加してください。</translation>
    </message>
    <message>
        <source>The project has no such text. It may have been deleted, or its record renamed.</source>
        <extracomment>app/exchange/strings/strings.cpp</extracomment>
        <translation>プロジェクトにそのテキストはありません。削除されたか、データの名前が変わった可能性があります。</translation>
    </message>
    <message>
        <source>Its source is outdated: it was “%1”, and is now “%2”.</source>
        <extracomment>app/exchange/strings/strings.cpp</extracomment>
        <translation>原文が古くなっています。以前は「%1」で、現在は「%2」です。</translation>
    </message>
    <message>
        <source>The project&apos;s newer translation stays.</source>
        <extracomment>app/exchange/strings/strings.cpp</extracomment>
        <translation>プロジェクトにある新しい翻訳を残します。</translation>
    </message>
    <message>
        <source>The translation is marked as outdated.</source>
        <extracomment>app/exchange/strings/strings.cpp</extracomment>
        <translation>翻訳に「要更新」の印を付けます。</translation>
    </message>
    <message>
        <source>The file has two different translations of it.</source>
        <extracomment>app/exchange/strings/strings.cpp</extracomment>
        <translation>ファイルに異なる翻訳が2つあります。</translation>
    </message>
    <message>
        <source>Right-to-left text is not supported: lines start at the left, and one with colours or icons comes out in the wrong order.</source>
        <extracomment>app/exchange/strings/strings.cpp</extracomment>
        <translation>右から左へ書く文字には対応していません。行は左から始まり、色やアイコンを含む行は順序が崩れます。</translation>
    </message>
    <message>
        <source>“%1”, which has no id</source>
        <extracomment>app/exchange/strings/strings.cpp</extracomment>
        <translation>ID のない「%1」</translation>
    </message>
    <message>
        <source>“%1” is no language code. Write one such as pl or pt-BR.</source>
        <extracomment>app/exchange/strings/strings.cpp</extracomment>
        <translation>「%1」は言語コードではありません。pl や pt-BR のように書いてください。</translation>
    </message>
    <message>
        <source>The project is written in “%1”. If it is not, change its first language in Settings.</source>
        <extracomment>app/exchange/strings/strings.cpp</extracomment>
        <translation>プロジェクトは「%1」で書かれています。違う場合は、設定で最初の言語を変更してください。</translation>
    </message>
    <message>
        <source>English</source>
        <extracomment>app/exchange/strings/strings.cpp</extracomment>
        <translation>日本語</translation>
    </message>
    <message>
        <source>%1 holds translations that the project lacks. Import it first, or add --force.</source>
        <extracomment>app/exchange/strings/strings.cpp</extracomment>
        <translation>%1 にはプロジェクトにない翻訳があります。先にインポートするか、--force を付けてください。</translation>
    </message>
    <message>
        <source>%1 exists, and is no file of strings. Add --force to replace it.</source>
        <extracomment>app/exchange/strings/strings.cpp</extracomment>
        <translation>%1 はすでに存在し、テキストのファイルではありません。置き換えるには --force を付けてください。</translation>
    </message>
    <message>
        <source>It does not say what language it is in. Give --language.</source>
        <extracomment>app/exchange/strings/strings.cpp</extracomment>
        <translation>どの言語かが書かれていません。--language を指定してください。</translation>
    </message>
    <message>
        <source>No row names the columns “id” and “translation”. Keep the header that the export wrote.</source>
        <extracomment>app/exchange/strings/strings_csv.cpp</extracomment>
        <translation>「id」と「translation」の列名を持つ行がありません。書き出したときの見出しを残してください。</translation>
    </message>
    <message>
        <source>It holds both %1 and %2. Save each language in a file of its own.</source>
        <extracomment>app/exchange/strings/strings_csv.cpp</extracomment>
        <translation>%1 と %2 の両方が含まれています。言語ごとに別のファイルに保存してください。</translation>
    </message>
    <message>
        <source>It is not XLIFF 1.2. Have the translator&apos;s tool save it in that version.</source>
        <extracomment>app/exchange/strings/xliff.cpp</extracomment>
        <translation>XLIFF 1.2 ではありません。翻訳ツールでこのバージョンとして保存してください。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <extracomment>app/exchange/strings/xliff.cpp</extracomment>
        <translation>%1 行目: %2</translation>
    </message>
    <message>
        <source>An asset&apos;s file has just gone missing.</source>
        <extracomment>app/exchange/text/dump.cpp</extracomment>
        <translation>素材のファイルがたった今見つからなくなりました。</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <extracomment>app/exchange/text/dump.cpp</extracomment>
        <translation>権限がありません</translation>
    </message>
    <message>
        <source>%1 is a file. The text form is a folder.</source>
        <extracomment>app/exchange/text/dump.cpp</extracomment>
        <translation>%1 はファイルです。テキスト形式はフォルダです。</translation>
    </message>
    <message>
        <source>%1 is not a project in the text form, and already has JSON files in “%2”. Choose a new or an empty folder.</source>
        <extracomment>app/exchange/text/dump.cpp</extracomment>
        <translation>%1 はテキスト形式のプロジェクトではなく、「%2」にすでに JSON ファイルがあります。新しいフォルダか空のフォルダを選んでください。</translation>
    </message>
    <message>
        <source>The folder needs a name.</source>
        <extracomment>app/exchange/text/dump.cpp</extracomment>
        <translation>フォルダには名前が必要です。</translation>
    </message>
    <message>
        <source>%1 is not a folder.</source>
        <extracomment>app/exchange/text/folder_index.cpp</extracomment>
        <translation>%1 はフォルダではありません。</translation>
    </message>
    <message>
        <source>%1 is not a project in the text form: it has no battlewright.json.</source>
        <extracomment>app/exchange/text/folder_index.cpp</extracomment>
        <translation>%1 はテキスト形式のプロジェクトではありません。battlewright.json がありません。</translation>
    </message>
    <message>
        <source>“%1” holds JSON files, but is not named for a kind of record.</source>
        <extracomment>app/exchange/text/folder_index.cpp</extracomment>
        <translation>「%1」には JSON ファイルがありますが、名前がデータの種類ではありません。</translation>
    </message>
    <message>
        <source>%1 could not be read: Permission denied.</source>
        <extracomment>app/exchange/text/folder_index.cpp</extracomment>
        <translation>%1 を読み込めませんでした: 権限がありません。</translation>
    </message>
    <message>
        <source>%1 could not be read: it is a link to a folder that is not there.</source>
        <extracomment>app/exchange/text/folder_index.cpp</extracomment>
        <translation>%1 を読み込めませんでした: 存在しないフォルダへのリンクです。</translation>
    </message>
    <message>
        <source>%1 has too many files: a project may hold at most %2 records of a kind.</source>
        <extracomment>app/exchange/text/folder_index.cpp</extracomment>
        <translation>%1 はファイルが多すぎます。データは1種類につき %2 件までです。</translation>
    </message>
    <message>
        <source>%1 changed while the folder was being read. Try again.</source>
        <extracomment>app/exchange/text/folder_index.cpp</extracomment>
        <translation>フォルダの読み込み中に %1 が変更されました。もう一度試してください。</translation>
    </message>
    <message>
        <source>Some records have changed on both sides.</source>
        <extracomment>app/exchange/text/folder_sync.cpp</extracomment>
        <translation>両方で変更されたデータがあります。</translation>
    </message>
    <message>
        <source>The %1 have been reordered on both sides.</source>
        <extracomment>app/exchange/text/folder_sync.cpp</extracomment>
        <translation>%1の順序が両方で変更されています。</translation>
    </message>
    <message>
        <source>%1 belongs to no record, and would be lost. Move it or rename it.</source>
        <extracomment>app/exchange/text/folder_write.cpp</extracomment>
        <translation>%1 はどのデータにも属さないため、失われてしまいます。移動するか名前を変えてください。</translation>
    </message>
    <message>
        <source>it is a link into a folder that is not there</source>
        <extracomment>app/exchange/text/folder_write.cpp</extracomment>
        <translation>存在しないフォルダの中へのリンクです</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <extracomment>app/exchange/text/folder_write.cpp</extracomment>
        <translation>フォルダです</translation>
    </message>
    <message>
        <source>a file is in the place of its folder</source>
        <extracomment>app/exchange/text/folder_write.cpp</extracomment>
        <translation>フォルダのあるべき場所にファイルがあります</translation>
    </message>
    <message>
        <source>%1 was not made here, and would change files outside the folder. Delete it.</source>
        <extracomment>app/exchange/text/folder_write.cpp</extracomment>
        <translation>%1 はここで作られたものではなく、フォルダの外のファイルを変更してしまいます。削除してください。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>app/exchange/text/record_file.cpp</extracomment>
        <translation>%1、%2 行目: %3</translation>
    </message>
    <message>
        <source>It should hold one JSON object, in { }.</source>
        <extracomment>app/exchange/text/record_file.cpp</extracomment>
        <translation>{ } で囲んだ JSON オブジェクトが1つ必要です。</translation>
    </message>
    <message>
        <source>A merge has left a conflict marker here. Keep one side, and delete the lines of &lt;&lt;&lt;&lt;&lt;&lt;&lt;, ======= and &gt;&gt;&gt;&gt;&gt;&gt;&gt;.</source>
        <extracomment>app/exchange/text/record_file.cpp</extracomment>
        <translation>マージの競合マーカーが残っています。どちらか一方を残し、&lt;&lt;&lt;&lt;&lt;&lt;&lt;、=======、&gt;&gt;&gt;&gt;&gt;&gt;&gt; の行を削除してください。</translation>
    </message>
    <message>
        <source>It differs from the file&apos;s name. Remove it, or rename the file.</source>
        <extracomment>app/exchange/text/record_file.cpp</extracomment>
        <translation>ファイル名と異なります。削除するか、ファイル名を変えてください。</translation>
    </message>
    <message>
        <source>It should be a number, without quotes.</source>
        <extracomment>app/exchange/text/record_file.cpp</extracomment>
        <translation>引用符なしの数値にしてください。</translation>
    </message>
    <message>
        <source>%1: The file&apos;s name is the record&apos;s key.</source>
        <extracomment>app/exchange/text/record_file.cpp</extracomment>
        <translation>%1: ファイル名がデータのキーになります。</translation>
    </message>
    <message>
        <source>the order of %1</source>
        <extracomment>app/exchange/text/working_copy.cpp</extracomment>
        <translation>%1の順序</translation>
    </message>
    <message>
        <source>%1 has a file that cannot be read.</source>
        <extracomment>app/exchange/text/working_copy.cpp</extracomment>
        <translation>%1 に読み込めないファイルがあります。</translation>
    </message>
    <message>
        <source>%1 and the project have both changed %2.</source>
        <extracomment>app/exchange/text/working_copy.cpp</extracomment>
        <translation>%1 とプロジェクトの両方で %2 が変更されています。</translation>
    </message>
    <message>
        <source>%1 and the project have both reordered the %2.</source>
        <extracomment>app/exchange/text/working_copy.cpp</extracomment>
        <translation>%1 とプロジェクトの両方で%2の順序が変更されています。</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <extracomment>app/exchange/text/working_copy.cpp</extracomment>
        <translation>%1 ほか %2 件</translation>
    </message>
    <message>
        <source>The font cannot be read, since no fonts are loaded.</source>
        <extracomment>app/media/fonts.cpp</extracomment>
        <translation>フォントが読み込まれていないため、このフォントを読めません。</translation>
    </message>
    <message>
        <source>It is not a TrueType or OpenType font, or it is damaged.</source>
        <extracomment>app/media/fonts.cpp</extracomment>
        <translation>TrueType や OpenType のフォントではないか、破損しています。</translation>
    </message>
    <message>
        <source>It is not a PNG, JPEG, WebP or SVG image, or it is damaged.</source>
        <extracomment>app/media/images.cpp</extracomment>
        <translation>PNG、JPEG、WebP、SVG の画像ではないか、破損しています。</translation>
    </message>
    <message>
        <source>The image is %1 × %2 pixels, and the longest side may be %3.</source>
        <extracomment>app/media/images.cpp</extracomment>
        <translation>画像は %1 × %2 ピクセルですが、長辺は %3 までです。</translation>
    </message>
    <message>
        <source>The file is larger than 256 MB, which is the most for one asset.</source>
        <extracomment>app/media/images.cpp</extracomment>
        <translation>ファイルが、素材1つの上限の 256 MB を超えています。</translation>
    </message>
    <message>
        <source>It is not a WAV or Ogg sound, or it is damaged.</source>
        <extracomment>app/media/sounds.cpp</extracomment>
        <translation>WAV や Ogg の音声ではないか、破損しています。</translation>
    </message>
    <message>
        <source>In an encoding that browsers play, it would be larger than %1 MB, which is the most for one asset. Save it as Ogg.</source>
        <extracomment>app/media/sounds.cpp</extracomment>
        <translation>ブラウザで再生できる形式にすると、素材1つの上限の %1 MB を超えます。Ogg で保存してください。</translation>
    </message>
    <message>
        <source>It is not a PNG, JPEG, WebP or SVG image, or it is damaged. (%1)</source>
        <extracomment>app/media/svg_librsvg.cpp</extracomment>
        <translation>PNG、JPEG、WebP、SVG の画像ではないか、破損しています。（%1）</translation>
    </message>
    <message>
        <source>There is not enough memory to draw the image.</source>
        <extracomment>app/media/svg_librsvg.cpp</extracomment>
        <translation>画像を描くためのメモリが足りません。</translation>
    </message>
    <message>
        <source>Its mesh gradient cannot be drawn. Use another gradient, or save the drawing as a PNG.</source>
        <extracomment>app/media/svg_markup.cpp</extracomment>
        <translation>メッシュグラデーションは描けません。別のグラデーションを使うか、PNG で保存してください。</translation>
    </message>
    <message>
        <source>It links to “%1”, which is outside it and is not drawn. Embed that in the drawing, and save it again.</source>
        <extracomment>app/media/svg_markup.cpp</extracomment>
        <translation>外部の「%1」にリンクしており、その部分は描かれません。絵に埋め込んで保存し直してください。</translation>
    </message>
    <message>
        <source>Its flowed text cannot be drawn. In Inkscape, choose Text › Convert to Text.</source>
        <extracomment>app/media/svg_markup.cpp</extracomment>
        <translation>流し込みテキストは描けません。Inkscape で テキスト › テキストに変換 を選んでください。</translation>
    </message>
    <message>
        <source>No backup was made.</source>
        <extracomment>app/storage/backups.cpp</extracomment>
        <translation>バックアップは作成されませんでした。</translation>
    </message>
    <message>
        <source>It has backups. To restore one, open it in the editor. The newest is “%1”.</source>
        <extracomment>app/storage/backups.cpp</extracomment>
        <translation>バックアップがあります。復元するにはエディターで開いてください。最新は「%1」です。</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <extracomment>app/storage/database.cpp</extracomment>
        <translation>ディスクがいっぱいです</translation>
    </message>
    <message>
        <source>another program is using it</source>
        <extracomment>app/storage/database.cpp</extracomment>
        <translation>ほかのプログラムが使用中です</translation>
    </message>
    <message>
        <source>%1 was changed by another program while it was open, and will not be overwritten.</source>
        <extracomment>app/storage/file_store.cpp</extracomment>
        <translation>%1 は開いている間にほかのプログラムで変更されたため、上書きしません。</translation>
    </message>
    <message>
        <source>another program has changed it since it was opened</source>
        <extracomment>app/storage/file_store.cpp</extracomment>
        <translation>開いたあとで、ほかのプログラムが変更しました</translation>
    </message>
    <message>
        <source>The art and sound in “%1” could not be read: %2.</source>
        <extracomment>app/storage/file_store.cpp</extracomment>
        <translation>「%1」の画像と音声を読み込めませんでした: %2。</translation>
    </message>
    <message>
        <source>%1 was moved, replaced or deleted while it was open.</source>
        <extracomment>app/storage/file_store.cpp</extracomment>
        <translation>%1 は開いている間に移動、置換、または削除されました。</translation>
    </message>
    <message>
        <source>%1 is a project, and would be lost. Choose another name.</source>
        <extracomment>app/storage/files.cpp</extracomment>
        <translation>%1 はプロジェクトで、失われてしまいます。別の名前にしてください。</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MB.</source>
        <extracomment>app/storage/files.cpp</extracomment>
        <translation>%1 は上限の %2 MB を超えています。</translation>
    </message>
    <message>
        <source>%1 could not be read: %2.</source>
        <extracomment>app/storage/files.cpp</extracomment>
        <translation>%1 を読み込めませんでした: %2。</translation>
    </message>
    <message>
        <source>%1 already exists. To replace it, add --force.</source>
        <extracomment>app/storage/files.cpp</extracomment>
        <translation>%1 はすでに存在します。置き換えるには --force を付けてください。</translation>
    </message>
    <message>
        <source>%1 exists and is not %2. Choose another name, or add --force.</source>
        <extracomment>app/storage/files.cpp</extracomment>
        <translation>%1 はすでに存在し、%2ではありません。別の名前にするか、--force を付けてください。</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <extracomment>app/storage/files.cpp</extracomment>
        <translation>通常のファイルではありません</translation>
    </message>
    <message>
        <source>it is a link that leads in a circle</source>
        <extracomment>app/storage/files.cpp</extracomment>
        <translation>循環しているリンクです</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <extracomment>app/storage/files.cpp</extracomment>
        <translation>そのフォルダが存在しません</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <extracomment>app/storage/files.cpp</extracomment>
        <translation>読み取り専用です</translation>
    </message>
    <message>
        <source>its folder is read-only</source>
        <extracomment>app/storage/files.cpp</extracomment>
        <translation>そのフォルダは読み取り専用です</translation>
    </message>
    <message>
        <source>%1 could not be written: %2</source>
        <extracomment>app/storage/files.cpp</extracomment>
        <translation>%1 に書き込めませんでした: %2</translation>
    </message>
    <message>
        <source>%1 already exists: another program made it just now. It has been left as it is.</source>
        <extracomment>app/storage/files.cpp</extracomment>
        <translation>%1 は、ほかのプログラムがたった今作成しました。そのままにしてあります。</translation>
    </message>
    <message>
        <source>%1 is open in another Battlewright editor or command, and only that one may change it.</source>
        <extracomment>app/storage/files.cpp</extracomment>
        <translation>%1 は別の Battlewright のエディターかコマンドで開かれており、変更できるのはそちらだけです。</translation>
    </message>
    <message>
        <source>%1 is damaged, and has been left as it is. (%2)</source>
        <extracomment>app/storage/project_file.cpp</extracomment>
        <translation>%1 は破損しているため、そのままにしてあります。（%2）</translation>
    </message>
    <message>
        <source>%1 is not a Battlewright project.</source>
        <extracomment>app/storage/project_file.cpp</extracomment>
        <translation>%1 は Battlewright のプロジェクトではありません。</translation>
    </message>
    <message>
        <source>%1 was made by a newer Battlewright (format %2; this one reads up to %3). Update Battlewright to open it.</source>
        <extracomment>app/storage/project_file.cpp</extracomment>
        <translation>%1 は新しい Battlewright で作成されています（形式 %2。このバージョンは %3 まで対応）。開くには Battlewright を更新してください。</translation>
    </message>
    <message>
        <source>There is no format %1</source>
        <extracomment>app/storage/project_file.cpp</extracomment>
        <translation>形式 %1 はありません</translation>
    </message>
    <message>
        <source>%1 is in an older format, and was not brought up to date.</source>
        <extracomment>app/storage/project_file.cpp</extracomment>
        <translation>%1 は古い形式で、更新されませんでした。</translation>
    </message>
    <message>
        <source>%1 could not be brought up to format %2, and has been left as it is. (%3)</source>
        <extracomment>app/storage/project_file.cpp</extracomment>
        <translation>%1 を形式 %2 に更新できなかったため、そのままにしてあります。（%3）</translation>
    </message>
    <message>
        <source>%1 is a folder, not a project file.</source>
        <extracomment>app/storage/project_file.cpp</extracomment>
        <translation>%1 はフォルダで、プロジェクトファイルではありません。</translation>
    </message>
    <message>
        <source>%1 could not be opened: %2.</source>
        <extracomment>app/storage/project_file.cpp</extracomment>
        <translation>%1 を開けませんでした: %2。</translation>
    </message>
    <message>
        <source>%1 has too many %2. A project may hold at most %3 records of a kind.</source>
        <extracomment>app/storage/project_tables.cpp</extracomment>
        <translation>%1 は%2が多すぎます。データは1種類につき %3 件までです。</translation>
    </message>
    <message>
        <source>%1 has an asset larger than %2 MB, which is the most for one.</source>
        <extracomment>app/storage/project_tables.cpp</extracomment>
        <translation>%1 には、1つの上限の %2 MB を超える素材があります。</translation>
    </message>
    <message>
        <source>%1 is the open project, and every edit is already in it. Give the copy another name.</source>
        <extracomment>app/storage/project_write.cpp</extracomment>
        <translation>%1 は開いているプロジェクトで、編集はすべて保存済みです。コピーには別の名前を付けてください。</translation>
    </message>
    <message>
        <source>The project has no %1, and a battle needs them.</source>
        <extracomment>engine/battle/compile.cpp</extracomment>
        <translation>プロジェクトに%1がありません。戦闘には必要です。</translation>
    </message>
    <message>
        <source>The hero “%1” is named twice.</source>
        <extracomment>engine/battle/compile/lineup.cpp</extracomment>
        <translation>アクター「%1」が2回指定されています。</translation>
    </message>
    <message>
        <source>A battle needs a party. Add one.</source>
        <extracomment>engine/battle/compile/lineup.cpp</extracomment>
        <translation>戦闘にはパーティが必要です。追加してください。</translation>
    </message>
    <message>
        <source>With the party this battle has %1 battlers. The most is %2.</source>
        <extracomment>engine/battle/compile/lineup.cpp</extracomment>
        <translation>パーティを含めると、この戦闘のバトラーは %1 体です。上限は %2 体です。</translation>
    </message>
    <message>
        <source>The field has too few open cells for everyone.</source>
        <extracomment>engine/battle/compile/lineup.cpp</extracomment>
        <translation>フィールドの空きマスが全員分ありません。</translation>
    </message>
    <message>
        <source>“%1” gave no finite number, with %2. It counted as 0.</source>
        <extracomment>engine/battle/queries/evaluate.cpp</extracomment>
        <translation>%2 のとき、「%1」が有限の数になりませんでした。0 として扱いました。</translation>
    </message>
    <message>
        <source>“%1” gave more than the limit of %2, and counted as that.</source>
        <extracomment>engine/battle/queries/evaluate.cpp</extracomment>
        <translation>「%1」が上限の %2 を超えたため、上限値として扱いました。</translation>
    </message>
    <message>
        <source>Turn %1 hit the work limit, so the battle was stopped. Look for a cycle, or for free actions without end, among: %2.</source>
        <extracomment>engine/battle/rules/calls.cpp</extracomment>
        <translation>ターン %1 で処理量の上限に達したため、戦闘を止めました。次の中に、循環や終わらない無償の行動がないか確認してください: %2。</translation>
    </message>
    <message>
        <source>Timed press</source>
        <extracomment>engine/battle/steps/hits.cpp</extracomment>
        <translation>タイミング入力</translation>
    </message>
    <message>
        <source>A step divided the variable “%1” by 0. It was left as it was.</source>
        <extracomment>engine/battle/steps/variables.cpp</extracomment>
        <translation>ステップが変数「%1」を 0 で割りました。値はそのままです。</translation>
    </message>
    <message>
        <source>“%1” is not a kind of record.</source>
        <extracomment>engine/content/content.cpp</extracomment>
        <translation>「%1」はデータの種類ではありません。</translation>
    </message>
    <message>
        <source>The kinds are: %1.</source>
        <extracomment>engine/content/content.cpp</extracomment>
        <translation>種類は次のとおりです: %1。</translation>
    </message>
    <message>
        <source>There is no %1 “%2”.</source>
        <extracomment>engine/content/content.cpp</extracomment>
        <translation>%1「%2」はありません。</translation>
    </message>
    <message>
        <source>A project may hold at most %1 records of a kind.</source>
        <extracomment>engine/content/content.cpp</extracomment>
        <translation>データは1種類につき %1 件までです。</translation>
    </message>
    <message>
        <source>“%1” already has the key “%2”.</source>
        <extracomment>engine/content/content.cpp</extracomment>
        <translation>キー「%2」は「%1」がすでに使っています。</translation>
    </message>
    <message>
        <source>The content must be an object, in { }.</source>
        <extracomment>engine/content/content.cpp</extracomment>
        <translation>内容は { } で囲んだオブジェクトにしてください。</translation>
    </message>
    <message>
        <source>This must be a list.</source>
        <extracomment>engine/content/content.cpp</extracomment>
        <translation>リストにしてください。</translation>
    </message>
    <message>
        <source>The formula is blank.</source>
        <extracomment>engine/content/curves.cpp</extracomment>
        <translation>計算式が空です。</translation>
    </message>
    <message>
        <source>“%1” gives no finite number, with level = %2.</source>
        <extracomment>engine/content/curves.cpp</extracomment>
        <translation>level = %2 のとき、「%1」が有限の数になりません。</translation>
    </message>
    <message>
        <source>A path starts with a kind and a key, as in heroes.ada.level.</source>
        <extracomment>engine/content/edit.cpp</extracomment>
        <translation>パスは heroes.ada.level のように、種類とキーで始めます。</translation>
    </message>
    <message>
        <source>The list has no such position: it holds %1.</source>
        <extracomment>engine/content/edit.cpp</extracomment>
        <translation>リストにその位置はありません。項目は %1 個です。</translation>
    </message>
    <message>
        <source>This is not a list.</source>
        <extracomment>engine/content/edit.cpp</extracomment>
        <translation>これはリストではありません。</translation>
    </message>
    <message>
        <source>“%1” needs a value, as in heroes.ada.stats.atk=25.</source>
        <extracomment>engine/content/edit.cpp</extracomment>
        <translation>「%1」には heroes.ada.stats.atk=25 のように値が必要です。</translation>
    </message>
    <message>
        <source>Did you mean “a.%1”?</source>
        <extracomment>engine/content/formulas.cpp</extracomment>
        <translation>「a.%1」の間違いではありませんか？</translation>
    </message>
    <message>
        <source>“%1” has no meaning in this field.</source>
        <extracomment>engine/content/formulas.cpp</extracomment>
        <translation>「%1」はこの項目では使えません。</translation>
    </message>
    <message>
        <source>Did you mean “v.%1”?</source>
        <extracomment>engine/content/formulas.cpp</extracomment>
        <translation>「v.%1」の間違いではありませんか？</translation>
    </message>
    <message>
        <source>“%1” is not known.</source>
        <extracomment>engine/content/formulas.cpp</extracomment>
        <translation>「%1」は不明な語です。</translation>
    </message>
    <message>
        <source>No variable has the number %1. Write v. and a variable&apos;s name.</source>
        <extracomment>engine/content/formulas.cpp</extracomment>
        <translation>番号 %1 の変数はありません。v. に続けて変数名を書いてください。</translation>
    </message>
    <message>
        <source>Variables have no meaning in this field.</source>
        <extracomment>engine/content/formulas.cpp</extracomment>
        <translation>この項目では変数を使えません。</translation>
    </message>
    <message>
        <source>Each battler has its own “%1”. Write a.%2 or b.%3.</source>
        <extracomment>engine/content/formulas.cpp</extracomment>
        <translation>「%1」はバトラーごとの変数です。a.%2 か b.%3 と書いてください。</translation>
    </message>
    <message>
        <source>Battlers share “%1”. Write v.%2.</source>
        <extracomment>engine/content/formulas.cpp</extracomment>
        <translation>「%1」はバトラー共通の変数です。v.%2 と書いてください。</translation>
    </message>
    <message>
        <source>A battler has no “%1”.</source>
        <extracomment>engine/content/formulas.cpp</extracomment>
        <translation>バトラーに「%1」はありません。</translation>
    </message>
    <message>
        <source>This { is never closed. For a brace in the text, write {{.</source>
        <extracomment>engine/content/formulas.cpp</extracomment>
        <translation>この { が閉じられていません。文中に波かっこを書くには {{ とします。</translation>
    </message>
    <message>
        <source>A record needs a key.</source>
        <extracomment>engine/content/keys.cpp</extracomment>
        <translation>データにはキーが必要です。</translation>
    </message>
    <message>
        <source>A key may be at most %1 characters long, or %2 in a script such as Japanese.</source>
        <extracomment>engine/content/keys.cpp</extracomment>
        <translation>キーは %1 文字まで、日本語などの文字では %2 文字までです。</translation>
    </message>
    <message>
        <source>Use only small letters from a to z, digits and _, and start with a letter.</source>
        <extracomment>engine/content/keys.cpp</extracomment>
        <translation>a～z の小文字、数字、_ だけを使い、英字で始めてください。</translation>
    </message>
    <message>
        <source>Use only small letters, digits, - and _, and start with a letter or a digit.</source>
        <extracomment>engine/content/keys.cpp</extracomment>
        <translation>小文字、数字、-、_ だけを使い、文字か数字で始めてください。</translation>
    </message>
    <message>
        <source>A name in formulas cannot start with a digit.</source>
        <extracomment>engine/content/keys.cpp</extracomment>
        <translation>計算式での名前は数字で始められません。</translation>
    </message>
    <message>
        <source>Formulas already use “%1” for something that every battler has.</source>
        <extracomment>engine/content/keys.cpp</extracomment>
        <translation>「%1」は、全バトラーが持つ値として計算式ですでに使われています。</translation>
    </message>
    <message>
        <source>Formulas already use “%1” for the %2 %3.</source>
        <extracomment>engine/content/keys.cpp</extracomment>
        <translation>「%1」は、%2 %3 の名前として計算式ですでに使われています。</translation>
    </message>
    <message>
        <source>%1, said by %2</source>
        <extracomment>engine/content/languages/texts.cpp</extracomment>
        <translation>%1（%2 のセリフ）</translation>
    </message>
    <message>
        <source>It has %1 where the source has %2.</source>
        <extracomment>engine/content/languages/texts.cpp</extracomment>
        <translation>原文の %2 が %1 になっています。</translation>
    </message>
    <message>
        <source>It lacks %1.</source>
        <extracomment>engine/content/languages/texts.cpp</extracomment>
        <translation>%1 がありません。</translation>
    </message>
    <message>
        <source>It has %1, which the source lacks.</source>
        <extracomment>engine/content/languages/texts.cpp</extracomment>
        <translation>原文にない %1 があります。</translation>
    </message>
    <message>
        <source>It has a { that is never closed.</source>
        <extracomment>engine/content/languages/texts.cpp</extracomment>
        <translation>閉じられていない { があります。</translation>
    </message>
    <message>
        <source>Translations missing: %1. Outdated: %2. Those texts show in the first language.</source>
        <extracomment>engine/content/languages/texts.cpp</extracomment>
        <translation>未翻訳: %1。要更新: %2。これらのテキストは最初の言語で表示されます。</translation>
    </message>
    <message>
        <source>“%1” is no colour. Write one such as #ff8040, or one of %2.</source>
        <extracomment>engine/content/rich_text.cpp</extracomment>
        <translation>「%1」は色ではありません。#ff8040 のように書くか、%2 のどれかにしてください。</translation>
    </message>
    <message>
        <source>A pause takes up to %1 frames, as in {pause:30}.</source>
        <extracomment>engine/content/rich_text.cpp</extracomment>
        <translation>ウェイトは {pause:30} のように書き、最大 %1 フレームです。</translation>
    </message>
    <message>
        <source>Name a record by its kind and its key, as in {%1:skills.fire}.</source>
        <extracomment>engine/content/rich_text.cpp</extracomment>
        <translation>データは {%1:skills.fire} のように、種類とキーで指定します。</translation>
    </message>
    <message>
        <source>There is no %1 with the key “%2”.</source>
        <extracomment>engine/content/rich_text.cpp</extracomment>
        <translation>キーが「%2」の%1はありません。</translation>
    </message>
    <message>
        <source>%1 have no icons.</source>
        <extracomment>engine/content/rich_text.cpp</extracomment>
        <translation>%1 にはアイコンがありません。</translation>
    </message>
    <message>
        <source>This cannot be empty.</source>
        <extracomment>engine/content/validate/field_checks.cpp</extracomment>
        <translation>空にはできません。</translation>
    </message>
    <message>
        <source>There is a translation of “%1”, which is no text that players read.</source>
        <extracomment>engine/content/validate/field_checks.cpp</extracomment>
        <translation>「%1」の翻訳がありますが、これはプレイヤーが読むテキストではありません。</translation>
    </message>
    <message>
        <source>Its translation into “%1” is not used.</source>
        <extracomment>engine/content/validate/field_checks.cpp</extracomment>
        <translation>「%1」への翻訳は使われません。</translation>
    </message>
    <message>
        <source>Type a number or a formula.</source>
        <extracomment>engine/content/validate/field_checks.cpp</extracomment>
        <translation>数値か計算式を入力してください。</translation>
    </message>
    <message>
        <source>This gives no finite number. Does it divide by 0?</source>
        <extracomment>engine/content/validate/field_checks.cpp</extracomment>
        <translation>有限の数になりません。0 で割っていませんか？</translation>
    </message>
    <message>
        <source>This gives a battler, but a number is needed, as in a.level.</source>
        <extracomment>engine/content/validate/field_checks.cpp</extracomment>
        <translation>結果がバトラーですが、a.level のような数値が必要です。</translation>
    </message>
    <message>
        <source>This variable holds a battler, such as a, b or nobody.</source>
        <extracomment>engine/content/validate/field_checks.cpp</extracomment>
        <translation>この変数には a、b、nobody などのバトラーを入れます。</translation>
    </message>
    <message>
        <source>The most is %1.</source>
        <extracomment>engine/content/validate/field_checks.cpp</extracomment>
        <translation>最大は %1 です。</translation>
    </message>
    <message>
        <source>The limit is %1, so this counts as no more than that.</source>
        <extracomment>engine/content/validate/field_checks.cpp</extracomment>
        <translation>上限は %1 のため、それを超える分は無効です。</translation>
    </message>
    <message>
        <source>Choose the %1.</source>
        <extracomment>engine/content/validate/field_checks.cpp</extracomment>
        <translation>%1を選んでください。</translation>
    </message>
    <message>
        <source>Link to it by its key, “%1”.</source>
        <extracomment>engine/content/validate/field_checks.cpp</extracomment>
        <translation>キー「%1」でリンクしてください。</translation>
    </message>
    <message>
        <source>“%1” is no %2, which is what this needs.</source>
        <extracomment>engine/content/validate/field_checks.cpp</extracomment>
        <translation>「%1」は、ここで必要な種類（%2）ではありません。</translation>
    </message>
    <message>
        <source>A break must be inside a repeat or a for-each.</source>
        <extracomment>engine/content/validate/field_checks.cpp</extracomment>
        <translation>「繰り返しの中断」は「繰り返し」か「1体ずつ」の中に置いてください。</translation>
    </message>
    <message>
        <source>This does something only in a reaction before a hit, or in steps that one links.</source>
        <extracomment>engine/content/validate/field_checks.cpp</extracomment>
        <translation>これはヒット直前のリアクションか、そこから呼び出すステップでのみ働きます。</translation>
    </message>
    <message>
        <source>“%1” is no font. To use an image as one, fill in its Font characters.</source>
        <extracomment>engine/content/validate/look_checks.cpp</extracomment>
        <translation>「%1」はフォントではありません。画像をフォントにするには「フォントの文字」を入力してください。</translation>
    </message>
    <message>
        <source>There is no cursor either, so the highlight is still drawn.</source>
        <extracomment>engine/content/validate/look_checks.cpp</extracomment>
        <translation>カーソルもないため、ハイライトは引き続き描かれます。</translation>
    </message>
    <message>
        <source>There is no command menu, so the standard one is shown. Add one.</source>
        <extracomment>engine/content/validate/look_checks.cpp</extracomment>
        <translation>コマンドメニューがないため、標準のものを表示します。追加してください。</translation>
    </message>
    <message>
        <source>This lies outside the screen.</source>
        <extracomment>engine/content/validate/look_checks.cpp</extracomment>
        <translation>画面の外にあります。</translation>
    </message>
    <message>
        <source>A sequence holds at most %1 clips.</source>
        <extracomment>engine/content/validate/look_checks.cpp</extracomment>
        <translation>シーケンスのクリップは %1 個までです。</translation>
    </message>
    <message>
        <source>There are %1 characters, but only %2 cells. Set the sheet&apos;s columns and rows.</source>
        <extracomment>engine/content/validate/look_checks.cpp</extracomment>
        <translation>文字は %1 個ですが、セルは %2 個しかありません。シートの列数と行数を設定してください。</translation>
    </message>
    <message>
        <source>The last cell of “%1” is %2.</source>
        <extracomment>engine/content/validate/look_checks.cpp</extracomment>
        <translation>「%1」の最後のセルは %2 です。</translation>
    </message>
    <message>
        <source>It learns “%1”, but none of its menus shows that. Add the skill to one, or have a skill list show learnt skills.</source>
        <extracomment>engine/content/validate/menu_checks.cpp</extracomment>
        <translation>「%1」を習得しますが、どのメニューにも表示されません。メニューに追加するか、スキルリストで習得スキルを表示してください。</translation>
    </message>
    <message>
        <source>No menu shows “%1”. Add it to one, or have a skill list show learnt skills.</source>
        <extracomment>engine/content/validate/menu_checks.cpp</extracomment>
        <translation>「%1」はどのメニューにも表示されません。メニューに追加するか、スキルリストで習得スキルを表示してください。</translation>
    </message>
    <message>
        <source>Two things take the slot “%1”. Only the later one is worn.</source>
        <extracomment>engine/content/validate/record_checks.cpp</extracomment>
        <translation>スロット「%1」に2つの装備があります。後のものだけを装備します。</translation>
    </message>
    <message>
        <source>Add a hero who is not in reserve.</source>
        <extracomment>engine/content/validate/record_checks.cpp</extracomment>
        <translation>控えではないアクターを追加してください。</translation>
    </message>
    <message>
        <source>A battle holds at most %1 battlers, enemies included.</source>
        <extracomment>engine/content/validate/record_checks.cpp</extracomment>
        <translation>戦闘のバトラーは、敵キャラを含めて %1 体までです。</translation>
    </message>
    <message>
        <source>This hero is in the party already.</source>
        <extracomment>engine/content/validate/record_checks.cpp</extracomment>
        <translation>このアクターはすでにパーティにいます。</translation>
    </message>
    <message>
        <source>Only its steps can aim at these. Choose a side, the user or a named battler.</source>
        <extracomment>engine/content/validate/record_checks.cpp</extracomment>
        <translation>これを狙えるのはステップだけです。陣営、使用者、特定のバトラーのどれかを選んでください。</translation>
    </message>
    <message>
        <source>This skill does nothing. Add a step.</source>
        <extracomment>engine/content/validate/record_checks.cpp</extracomment>
        <translation>このスキルは何もしません。ステップを追加してください。</translation>
    </message>
    <message>
        <source>Choose the pool that pays.</source>
        <extracomment>engine/content/validate/record_checks.cpp</extracomment>
        <translation>コストを払うリソースを選んでください。</translation>
    </message>
    <message>
        <source>This menu is empty. Add an entry.</source>
        <extracomment>engine/content/validate/record_checks.cpp</extracomment>
        <translation>このメニューは空です。項目を追加してください。</translation>
    </message>
    <message>
        <source>This menu is empty. Add a line.</source>
        <extracomment>engine/content/validate/record_checks.cpp</extracomment>
        <translation>このメニューは空です。行を追加してください。</translation>
    </message>
    <message>
        <source>This menu is empty. Add a skill.</source>
        <extracomment>engine/content/validate/record_checks.cpp</extracomment>
        <translation>このメニューは空です。スキルを追加してください。</translation>
    </message>
    <message>
        <source>The trigger repeats, but the event runs only once. Choose “every time”.</source>
        <extracomment>engine/content/validate/record_checks.cpp</extracomment>
        <translation>トリガーは繰り返しますが、イベントは1回しか実行されません。「毎回」を選んでください。</translation>
    </message>
    <message>
        <source>The field is only %1 by %2 cells.</source>
        <extracomment>engine/content/validate/record_checks.cpp</extracomment>
        <translation>フィールドは %1 × %2 マスしかありません。</translation>
    </message>
    <message>
        <source>This cell is blocked.</source>
        <extracomment>engine/content/validate/record_checks.cpp</extracomment>
        <translation>このマスは通行不可です。</translation>
    </message>
    <message>
        <source>Someone else starts on this cell.</source>
        <extracomment>engine/content/validate/record_checks.cpp</extracomment>
        <translation>このマスからは別の者が開始します。</translation>
    </message>
    <message>
        <source>This is no language code, so no player&apos;s computer will ask for it. Write one such as pl or pt-br.</source>
        <extracomment>engine/content/validate/record_checks.cpp</extracomment>
        <translation>言語コードではないため、プレイヤーの環境から選ばれることはありません。pl や pt-br のように書いてください。</translation>
    </message>
    <message>
        <source>Replace an image by an image, a sound by a sound, and a font by a font.</source>
        <extracomment>engine/content/validate/record_checks.cpp</extracomment>
        <translation>画像は画像で、音声は音声で、フォントはフォントで置き換えてください。</translation>
    </message>
    <message>
        <source>Add an enemy.</source>
        <extracomment>engine/content/validate/record_checks.cpp</extracomment>
        <translation>敵キャラを追加してください。</translation>
    </message>
    <message>
        <source>Every enemy is hidden or an obstacle, so the party wins at once unless a start event brings one in.</source>
        <extracomment>engine/content/validate/record_checks.cpp</extracomment>
        <translation>敵キャラがすべて隠れているか障害物のため、開始イベントで出現させない限り、パーティは即座に勝利します。</translation>
    </message>
    <message>
        <source>A battle holds at most %1 battlers, heroes included.</source>
        <extracomment>engine/content/validate/record_checks.cpp</extracomment>
        <translation>戦闘のバトラーは、アクターを含めて %1 体までです。</translation>
    </message>
    <message>
        <source>This event does nothing. Add a step.</source>
        <extracomment>engine/content/validate/record_checks.cpp</extracomment>
        <translation>このイベントは何もしません。ステップを追加してください。</translation>
    </message>
    <message>
        <source>Battlers with no plain attack of their own cannot attack. Choose a skill.</source>
        <extracomment>engine/content/validate/record_checks.cpp</extracomment>
        <translation>固有の通常攻撃がないバトラーは攻撃できません。スキルを選んでください。</translation>
    </message>
    <message>
        <source>The least cannot be above the most.</source>
        <extracomment>engine/content/validate/record_checks.cpp</extracomment>
        <translation>最小は最大より大きくできません。</translation>
    </message>
    <message>
        <source>A timer belongs to the battle or the game. For one on a battler, use a state counted in frames.</source>
        <extracomment>engine/content/validate/record_checks.cpp</extracomment>
        <translation>タイマーは戦闘かゲームに属します。バトラーに付けるには、フレームで数えるステートを使ってください。</translation>
    </message>
    <message>
        <source>Its file is missing, so a stand-in is used.</source>
        <extracomment>engine/content/validate/record_checks.cpp</extracomment>
        <translation>ファイルがないため、仮のものを使います。</translation>
    </message>
    <message>
        <source>A route is at most %1 by %2 cells.</source>
        <extracomment>engine/content/validate/route_checks.cpp</extracomment>
        <translation>ルートは最大 %1 × %2 マスです。</translation>
    </message>
    <message>
        <source>Column %1 of row %2 is no tile. Write . for floor, # for wall, S for the start, R for a rest or G for a goal.</source>
        <extracomment>engine/content/validate/route_checks.cpp</extracomment>
        <translation>%2 行 %1 列はタイルではありません。床は .、壁は #、スタートは S、休憩は R、ゴールは G と書いてください。</translation>
    </message>
    <message>
        <source>Row %1 is shorter than the others, so its end is wall.</source>
        <extracomment>engine/content/validate/route_checks.cpp</extracomment>
        <translation>%1 行目はほかより短いため、残りは壁になります。</translation>
    </message>
    <message>
        <source>The encounter at column %1, row %2</source>
        <extracomment>engine/content/validate/route_checks.cpp</extracomment>
        <translation>%1 列 %2 行のエンカウント</translation>
    </message>
    <message>
        <source>%1 is off the map, which is %2 by %3 cells.</source>
        <extracomment>engine/content/validate/route_checks.cpp</extracomment>
        <translation>%1は、%2 × %3 マスのマップの外にあります。</translation>
    </message>
    <message>
        <source>%1 is in a wall. Move it onto the floor.</source>
        <extracomment>engine/content/validate/route_checks.cpp</extracomment>
        <translation>%1は壁の中にあります。床へ移動してください。</translation>
    </message>
    <message>
        <source>%1 is on the start. Move one of them.</source>
        <extracomment>engine/content/validate/route_checks.cpp</extracomment>
        <translation>%1はスタートの上にあります。どちらかを移動してください。</translation>
    </message>
    <message>
        <source>%1 shares its cell with another. Move one of them.</source>
        <extracomment>engine/content/validate/route_checks.cpp</extracomment>
        <translation>%1は別のものと同じマスにあります。どちらかを移動してください。</translation>
    </message>
    <message>
        <source>%1 cannot be reached. Open a way to it.</source>
        <extracomment>engine/content/validate/route_checks.cpp</extracomment>
        <translation>%1にはたどり着けません。道を開けてください。</translation>
    </message>
    <message>
        <source>Nobody is met in this zone. Add a troop.</source>
        <extracomment>engine/content/validate/route_checks.cpp</extracomment>
        <translation>このゾーンでは誰とも出会いません。敵グループを追加してください。</translation>
    </message>
    <message>
        <source>The party cannot step into this zone. Move it onto open floor.</source>
        <extracomment>engine/content/validate/route_checks.cpp</extracomment>
        <translation>パーティはこのゾーンに入れません。通れる床へ移動してください。</translation>
    </message>
    <message>
        <source>The route has no start. Paint one (S).</source>
        <extracomment>engine/content/validate/route_checks.cpp</extracomment>
        <translation>ルートにスタートがありません。配置してください (S)。</translation>
    </message>
    <message>
        <source>The route has %1 starts. Keep one.</source>
        <extracomment>engine/content/validate/route_checks.cpp</extracomment>
        <translation>ルートにスタートが %1 個あります。1つにしてください。</translation>
    </message>
    <message>
        <source>The route has no goal. Paint one (G).</source>
        <extracomment>engine/content/validate/route_checks.cpp</extracomment>
        <translation>ルートにゴールがありません。配置してください (G)。</translation>
    </message>
    <message>
        <source>Walls cut the goal off from the start. Open a way between them.</source>
        <extracomment>engine/content/validate/route_checks.cpp</extracomment>
        <translation>スタートとゴールが壁で隔てられています。道を開けてください。</translation>
    </message>
    <message>
        <source>There is no bot “%1”.</source>
        <extracomment>engine/content/validate/target_checks.cpp</extracomment>
        <translation>ボット「%1」はありません。</translation>
    </message>
    <message>
        <source>The least is above the most, so this goal can never be met.</source>
        <extracomment>engine/content/validate/target_checks.cpp</extracomment>
        <translation>下限が上限より大きいため、この目標は達成できません。</translation>
    </message>
    <message>
        <source>A battle needs rules. Add some.</source>
        <extracomment>engine/content/validate/validate.cpp</extracomment>
        <translation>戦闘にはルールが必要です。追加してください。</translation>
    </message>
    <message>
        <source>A battle needs a troop. Add one.</source>
        <extracomment>engine/content/validate/validate.cpp</extracomment>
        <translation>戦闘には敵グループが必要です。追加してください。</translation>
    </message>
    <message>
        <source>Only the first settings count. Delete the others.</source>
        <extracomment>engine/content/validate/validate.cpp</extracomment>
        <translation>有効なのは最初の設定だけです。ほかは削除してください。</translation>
    </message>
    <message>
        <source>Its base, “%1”, does not exist.</source>
        <extracomment>engine/content/validate/variant_checks.cpp</extracomment>
        <translation>派生元の「%1」が存在しません。</translation>
    </message>
    <message>
        <source>Its bases go round in a circle, through “%1”.</source>
        <extracomment>engine/content/validate/variant_checks.cpp</extracomment>
        <translation>派生元が「%1」を経由して循環しています。</translation>
    </message>
    <message>
        <source>A chain of variants may hold at most %1 records, its first base included.</source>
        <extracomment>engine/content/validate/variant_checks.cpp</extracomment>
        <translation>派生の連鎖は、最初の派生元を含めて %1 件までです。</translation>
    </message>
    <message>
        <source>“%1” overrides nothing: it or its base has no such place.</source>
        <extracomment>engine/content/validate/variant_checks.cpp</extracomment>
        <translation>「%1」は何も上書きしません。このデータか派生元にその場所がありません。</translation>
    </message>
    <message>
        <source>The value given here does not count, since “%1” is not among its overrides. Set it again in the editor, or add that to the list.</source>
        <extracomment>engine/content/validate/variant_checks.cpp</extracomment>
        <translation>「%1」が上書きの一覧にないため、ここの値は無効です。エディターで設定し直すか、一覧に追加してください。</translation>
    </message>
    <message>
        <source>This formula keeps too many values at once. Use fewer names, or a variable.</source>
        <extracomment>engine/formula/assembler.cpp</extracomment>
        <translation>この計算式は同時に保持する値が多すぎます。名前を減らすか、変数を使ってください。</translation>
    </message>
    <message>
        <source>One side of this “?” gives a number, and the other does not.</source>
        <extracomment>engine/formula/expressions.cpp</extracomment>
        <translation>この「?」の片側は数値ですが、もう片側は違います。</translation>
    </message>
    <message>
        <source>++ and -- need a statement of their own, as in: n++; n * 10</source>
        <extracomment>engine/formula/expressions.cpp</extracomment>
        <translation>++ と -- は独立した文にしてください。例: n++; n * 10</translation>
    </message>
    <message>
        <source>a value</source>
        <extracomment>engine/formula/expressions.cpp</extracomment>
        <translation>値</translation>
    </message>
    <message>
        <source>“%1” needs a number, but has a battler. Read one of its numbers, as in a.level.</source>
        <extracomment>engine/formula/expressions.cpp</extracomment>
        <translation>「%1」には数値が必要ですが、バトラーが渡されています。a.level のように数値を参照してください。</translation>
    </message>
    <message>
        <source>“%1” needs a number, but has a group. Count it, as in alive(enemies).</source>
        <extracomment>engine/formula/expressions.cpp</extracomment>
        <translation>「%1」には数値が必要ですが、グループが渡されています。alive(enemies) のように数えてください。</translation>
    </message>
    <message>
        <source>Math has no “%1”.</source>
        <extracomment>engine/formula/names.cpp</extracomment>
        <translation>Math に「%1」はありません。</translation>
    </message>
    <message>
        <source>a variable&apos;s number, or its name in quotes,</source>
        <extracomment>engine/formula/names.cpp</extracomment>
        <translation>変数の番号か引用符付きの名前</translation>
    </message>
    <message>
        <source>Only a battler can be followed by a point.</source>
        <extracomment>engine/formula/names.cpp</extracomment>
        <translation>ピリオドを続けられるのはバトラーだけです。</translation>
    </message>
    <message>
        <source>a name in quotes</source>
        <extracomment>engine/formula/names.cpp</extracomment>
        <translation>引用符付きの名前</translation>
    </message>
    <message>
        <source>a group, such as enemies</source>
        <extracomment>engine/formula/names.cpp</extracomment>
        <translation>enemies などのグループ</translation>
    </message>
    <message>
        <source>a battler, such as a</source>
        <extracomment>engine/formula/names.cpp</extracomment>
        <translation>a などのバトラー</translation>
    </message>
    <message>
        <source>“%1” needs %2.</source>
        <extracomment>engine/formula/names.cpp</extracomment>
        <translation>「%1」には%2が必要です。</translation>
    </message>
    <message>
        <source>a name</source>
        <extracomment>engine/formula/names.cpp</extracomment>
        <translation>名前</translation>
    </message>
    <message>
        <source>A formula may be at most %1 characters long.</source>
        <extracomment>engine/formula/parser.cpp</extracomment>
        <translation>計算式は %1 文字までです。</translation>
    </message>
    <message>
        <source>the end</source>
        <extracomment>engine/formula/parser.cpp</extracomment>
        <translation>式の終わり</translation>
    </message>
    <message>
        <source>This formula can end without a value. End it with one, or give each “if” an “else”.</source>
        <extracomment>engine/formula/parser.cpp</extracomment>
        <translation>この計算式は値なしで終わることがあります。値で終えるか、各「if」に「else」を付けてください。</translation>
    </message>
    <message>
        <source>A formula may be nested at most %1 deep.</source>
        <extracomment>engine/formula/parser.cpp</extracomment>
        <translation>計算式の入れ子は %1 段までです。</translation>
    </message>
    <message>
        <source>A power is written **.</source>
        <extracomment>engine/formula/parser.cpp</extracomment>
        <translation>べき乗は ** と書きます。</translation>
    </message>
    <message>
        <source>To compare, write ==.</source>
        <extracomment>engine/formula/parser.cpp</extracomment>
        <translation>比較するには == と書きます。</translation>
    </message>
    <message>
        <source>Decimals take a point, as in 1.5.</source>
        <extracomment>engine/formula/parser.cpp</extracomment>
        <translation>小数は 1.5 のようにピリオドで書きます。</translation>
    </message>
    <message>
        <source>Write &amp;&amp; for “and”.</source>
        <extracomment>engine/formula/parser.cpp</extracomment>
        <translation>「and」は &amp;&amp; と書きます。</translation>
    </message>
    <message>
        <source>Write || for “or”.</source>
        <extracomment>engine/formula/parser.cpp</extracomment>
        <translation>「or」は || と書きます。</translation>
    </message>
    <message>
        <source>To multiply, write *.</source>
        <extracomment>engine/formula/parser.cpp</extracomment>
        <translation>掛け算は * と書きます。</translation>
    </message>
    <message>
        <source>The formula ends where %1 should be.</source>
        <extracomment>engine/formula/parser.cpp</extracomment>
        <translation>%1があるべき場所で計算式が終わっています。</translation>
    </message>
    <message>
        <source>“%1” stands where %2 should be.</source>
        <extracomment>engine/formula/parser.cpp</extracomment>
        <translation>%2があるべき場所に「%1」があります。</translation>
    </message>
    <message>
        <source>Formulas have no loops. Use a Repeat step.</source>
        <extracomment>engine/formula/statements.cpp</extracomment>
        <translation>計算式にループはありません。「繰り返し」ステップを使ってください。</translation>
    </message>
    <message>
        <source>“%1” cannot hold both a number and a battler.</source>
        <extracomment>engine/formula/statements.cpp</extracomment>
        <translation>「%1」に数値とバトラーの両方は入れられません。</translation>
    </message>
    <message>
        <source>A group is not a value. Count it, as in alive(enemies).</source>
        <extracomment>engine/formula/statements.cpp</extracomment>
        <translation>グループは値ではありません。alive(enemies) のように数えてください。</translation>
    </message>
    <message>
        <source>One part of this formula gives a number, and another a battler.</source>
        <extracomment>engine/formula/statements.cpp</extracomment>
        <translation>この計算式は、数値になる部分とバトラーになる部分があります。</translation>
    </message>
    <message>
        <source>an operator</source>
        <extracomment>engine/formula/statements.cpp</extracomment>
        <translation>演算子</translation>
    </message>
    <message>
        <source>This comment is never closed with */.</source>
        <extracomment>engine/formula/tokens.cpp</extracomment>
        <translation>このコメントが */ で閉じられていません。</translation>
    </message>
    <message>
        <source>Type %1 in place of %2.</source>
        <extracomment>engine/formula/tokens.cpp</extracomment>
        <translation>%2 の代わりに %1 と入力してください。</translation>
    </message>
    <message>
        <source>A formula cannot hold “%1”.</source>
        <extracomment>engine/formula/tokens.cpp</extracomment>
        <translation>計算式に「%1」は使えません。</translation>
    </message>
    <message>
        <source>This quote is never closed.</source>
        <extracomment>engine/formula/tokens.cpp</extracomment>
        <translation>この引用符が閉じられていません。</translation>
    </message>
    <message>
        <source>“%1” must be written hero:KEY or enemy:KEY.</source>
        <extracomment>engine/lab/analysis/explain_hit.cpp</extracomment>
        <translation>「%1」は hero:KEY か enemy:KEY の形で書いてください。</translation>
    </message>
    <message>
        <source>Formula</source>
        <extracomment>engine/lab/analysis/explain_hit.cpp</extracomment>
        <translation>計算式</translation>
    </message>
    <message>
        <source>The two sides can never meet: blocked cells keep them %1 cells apart, and no skill that they start with reaches that far. Leave a way through, or the fight may run to its last turn.</source>
        <extracomment>engine/lab/analysis/field_gap.cpp</extracomment>
        <translation>両陣営は接触できません。通行不可のマスで %1 マス隔てられており、初期スキルはどれもそこまで届きません。通り道を残さないと、最終ターンまで続くおそれがあります。</translation>
    </message>
    <message>
        <source>Met</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>達成</translation>
    </message>
    <message>
        <source>Missed</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>未達成</translation>
    </message>
    <message>
        <source>Has errors</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>エラーあり</translation>
    </message>
    <message>
        <source>Not judged</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>未判定</translation>
    </message>
    <message>
        <source>No goal</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>目標なし</translation>
    </message>
    <message>
        <source>Troops against their goals</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>敵グループと目標</translation>
    </message>
    <message>
        <source>The project has no troops. Add one, and it is played here.</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>敵グループがありません。追加すると、ここでプレイされます。</translation>
    </message>
    <message>
        <source>Turns are the average. Life is what the party has left, on average, after a victory. Each goal follows its figure.</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>ターン数は平均です。ライフは勝利後のパーティの平均残量です。目標は各数値のあとに示します。</translation>
    </message>
    <message>
        <source>Verdict</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>判定</translation>
    </message>
    <message>
        <source>Party</source>
        <extracomment>app/exchange/writeback/rows/javascript.cpp</extracomment>
        <translation>パーティ</translation>
    </message>
    <message>
        <source>Wins</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>勝率</translation>
    </message>
    <message>
        <source>Turns</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>ターン</translation>
    </message>
    <message>
        <source>Life left</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>残りライフ</translation>
    </message>
    <message>
        <source>Win rate by party level</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>パーティのレベル別の勝率</translation>
    </message>
    <message>
        <source>With the party and bot of each troop&apos;s first goal, but sensible in place of the expert. The party&apos;s own level is marked.</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>各敵グループの最初の目標のパーティとボットを使います（上級者は中級者で代用）。パーティ本来のレベルには印があります。</translation>
    </message>
    <message>
        <source>The ladder</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>腕前別の勝率</translation>
    </message>
    <message>
        <source>Wins for a first attempt, for careful play, and for someone who has learnt the fight.</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>初見、慎重なプレイ、攻略法を知っている場合の勝率です。</translation>
    </message>
    <message>
        <source>Novice</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>初心者</translation>
    </message>
    <message>
        <source>Sensible</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>中級者</translation>
    </message>
    <message>
        <source>Expert</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>上級者</translation>
    </message>
    <message>
        <source>the whole route</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>ルート全体</translation>
    </message>
    <message>
        <source>Repeated skill</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>スキルの連発</translation>
    </message>
    <message>
        <source>Stun lock</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>行動封じ</translation>
    </message>
    <message>
        <source>Endless gain</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>無限稼ぎ</translation>
    </message>
    <message>
        <source>Exploits</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>抜け道</translation>
    </message>
    <message>
        <source>Ways in which one skill breaks a fight.</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>1つのスキルで戦闘が崩壊する方法です。</translation>
    </message>
    <message>
        <source>Exploit</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>抜け道</translation>
    </message>
    <message>
        <source>None was found.</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>見つかりませんでした。</translation>
    </message>
    <message>
        <source>Skills that are never the best choice</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>最善手にならないスキル</translation>
    </message>
    <message>
        <source>Every skill on offer was the best choice at some moment.</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>使えるスキルはすべて、どこかで最善手になりました。</translation>
    </message>
    <message>
        <source>The expert could have used these, and found something better.</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>上級者はこれらを使えましたが、もっと良い手を見つけました。</translation>
    </message>
    <message>
        <source>First on offer against</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>最初に使える戦闘</translation>
    </message>
    <message>
        <source>Fights that need a closer look</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>確認が必要な戦闘</translation>
    </message>
    <message>
        <source>Why</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>理由</translation>
    </message>
    <message>
        <source>Fewer battles</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>戦闘数が少ない</translation>
    </message>
    <message>
        <source>Warning</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>警告</translation>
    </message>
    <message>
        <source>The heroes&apos; skills and items</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>アクターのスキルとアイテム</translation>
    </message>
    <message>
        <source>The enemies&apos; skills</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>敵キャラのスキル</translation>
    </message>
    <message>
        <source>Uses count over the fights in which it was ever used. Damage and healing are of life, over all its targets.</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>使用回数は、一度でも使われた戦闘で数えます。ダメージと回復はライフの量で、全対象の合計です。</translation>
    </message>
    <message>
        <source>Uses a battle</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>回数/戦闘</translation>
    </message>
    <message>
        <source>Damage a use</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>ダメージ/回</translation>
    </message>
    <message>
        <source>Healing a use</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>回復/回</translation>
    </message>
    <message>
        <source>Damage share</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>ダメージ割合</translation>
    </message>
    <message>
        <source>None was used.</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>使われませんでした。</translation>
    </message>
    <message>
        <source>by chance</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>ランダム</translation>
    </message>
    <message>
        <source>What “%1” leaves the party with</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>「%1」でパーティに残るもの</translation>
    </message>
    <message>
        <source>It cannot be walked: %1</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>歩けません: %1</translation>
    </message>
    <message>
        <source>%1 of %2 walks by the sensible bot reach the goal tile. Pools, items and levels are what the party walks on with, on average.</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>中級者ボットは %2 回中 %1 回ゴールに着きました。リソース、アイテム、レベルは、その戦闘後の平均です。</translation>
    </message>
    <message>
        <source>Fight</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>戦闘</translation>
    </message>
    <message>
        <source>Reached</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>到達</translation>
    </message>
    <message>
        <source>Level</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>レベル</translation>
    </message>
    <message>
        <source>It got %1 of %2, because one takes long to play: %3 actions in %4 turns.</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>1戦に時間がかかるため、%2 戦中 %1 戦になりました（%4 ターンで %3 行動）。</translation>
    </message>
    <message>
        <source>Some party levels got fewer, because a battle at them takes long to play.</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>戦闘に時間がかかるため、一部のレベルでは戦闘数が少なくなりました。</translation>
    </message>
    <message>
        <source>No goal is judged.</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>判定された目標はありません。</translation>
    </message>
    <message>
        <source>No troop has a goal yet.</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>目標はまだありません。</translation>
    </message>
    <message>
        <source>No goal could be judged.</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>判定できる目標がありませんでした。</translation>
    </message>
    <message>
        <source>The one goal is met.</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>唯一の目標は達成されています。</translation>
    </message>
    <message>
        <source>The one goal is missed.</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>唯一の目標は未達成です。</translation>
    </message>
    <message>
        <source>All %1 goals are met.</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>%1 件の目標をすべて達成しています。</translation>
    </message>
    <message>
        <source>Cancelled before the end.</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>途中で中止しました。</translation>
    </message>
    <message>
        <source>A route has errors.</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>エラーのあるルートがあります。</translation>
    </message>
    <message>
        <source>Skills and items never used</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>使われなかったスキルとアイテム</translation>
    </message>
    <message>
        <source>Every one was used.</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>すべて使われました。</translation>
    </message>
    <message>
        <source>One that is never chosen may be too weak, too dear, or not yet learnt.</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>選ばれないものは、弱すぎるか、コストが高すぎるか、未習得かもしれません。</translation>
    </message>
    <message>
        <source>Events never run</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>実行されなかったイベント</translation>
    </message>
    <message>
        <source>None: every event ran in some battle.</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>ありません。すべてのイベントがどこかで実行されました。</translation>
    </message>
    <message>
        <source>Their trigger and condition held in no battle.</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>トリガーと条件がどの戦闘でも成立しませんでした。</translation>
    </message>
    <message>
        <source>Event</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>イベント</translation>
    </message>
    <message>
        <source>Of</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>所属</translation>
    </message>
    <message>
        <source>Used again and again, it wins %1% where plain attacks win %2%.</source>
        <extracomment>engine/lab/balance/exploits.cpp</extracomment>
        <translation>これを連発すると勝率 %1%、通常攻撃では %2% です。</translation>
    </message>
    <message>
        <source>It keeps %1 from acting for the rest of the fight, and wins %2%.</source>
        <extracomment>engine/lab/balance/exploits.cpp</extracomment>
        <translation>%1 を戦闘の最後まで行動させず、勝率は %2% です。</translation>
    </message>
    <message>
        <source>It can be used without end, and no enemy gets a turn.</source>
        <extracomment>engine/lab/balance/exploits.cpp</extracomment>
        <translation>無限に使え、敵キャラにターンが回りません。</translation>
    </message>
    <message>
        <source>It gains more than it costs, for as long as the fight is kept going.</source>
        <extracomment>engine/lab/balance/exploits.cpp</extracomment>
        <translation>戦闘を続ける限り、コスト以上の利益があります。</translation>
    </message>
    <message>
        <source>With %1 in between, it gains for as long as the fight is kept going.</source>
        <extracomment>engine/lab/balance/exploits.cpp</extracomment>
        <translation>%1 を挟むと、戦闘を続ける限り利益があります。</translation>
    </message>
    <message>
        <source>has errors</source>
        <extracomment>engine/lab/balance/impact.cpp</extracomment>
        <translation>エラーあり</translation>
    </message>
    <message>
        <source>had errors</source>
        <extracomment>engine/lab/balance/impact.cpp</extracomment>
        <translation>以前はエラーあり</translation>
    </message>
    <message>
        <source>Trivial</source>
        <extracomment>engine/lab/balance/ladder.cpp</extracomment>
        <translation>簡単すぎ</translation>
    </message>
    <message>
        <source>Even a first attempt nearly always wins.</source>
        <extracomment>engine/lab/balance/ladder.cpp</extracomment>
        <translation>初見でもほぼ必ず勝てます。</translation>
    </message>
    <message>
        <source>Fair</source>
        <extracomment>engine/lab/balance/ladder.cpp</extracomment>
        <translation>適正</translation>
    </message>
    <message>
        <source>A first attempt can lose, and care wins.</source>
        <extracomment>engine/lab/balance/ladder.cpp</extracomment>
        <translation>初見では負けることもあり、慎重なら勝てます。</translation>
    </message>
    <message>
        <source>Needs its trick</source>
        <extracomment>engine/lab/balance/ladder.cpp</extracomment>
        <translation>攻略法が必要</translation>
    </message>
    <message>
        <source>Care is not enough, but someone who has learnt it wins.</source>
        <extracomment>engine/lab/balance/ladder.cpp</extracomment>
        <translation>慎重なだけでは足りませんが、攻略法を知っていれば勝てます。</translation>
    </message>
    <message>
        <source>Down to luck</source>
        <extracomment>engine/lab/balance/ladder.cpp</extracomment>
        <translation>運しだい</translation>
    </message>
    <message>
        <source>Even the best play that was found often loses.</source>
        <extracomment>engine/lab/balance/ladder.cpp</extracomment>
        <translation>見つかった最善の戦い方でも、よく負けます。</translation>
    </message>
    <message>
        <source>Unwinnable</source>
        <extracomment>engine/lab/balance/ladder.cpp</extracomment>
        <translation>勝てない</translation>
    </message>
    <message>
        <source>No bot found a way to win more than once in twenty.</source>
        <extracomment>engine/lab/balance/ladder.cpp</extracomment>
        <translation>20回に1回を超えて勝てる方法を、どのボットも見つけられませんでした。</translation>
    </message>
    <message>
        <source>A path gives a kind, a key and a field, as in enemies.slime.stats.mhp.</source>
        <extracomment>engine/lab/balance/tunable_number.cpp</extracomment>
        <translation>パスは enemies.slime.stats.mhp のように、種類、キー、項目で指定します。</translation>
    </message>
    <message>
        <source>This formula is more than a number, so it cannot be tuned. Tune a stat or a variable that it reads.</source>
        <extracomment>engine/lab/balance/tunable_number.cpp</extracomment>
        <translation>この計算式は単なる数値ではないため、調整できません。式が参照する能力値か変数を調整してください。</translation>
    </message>
    <message>
        <source>This is not a number, so it cannot be tuned.</source>
        <extracomment>engine/lab/balance/tunable_number.cpp</extracomment>
        <translation>数値ではないため、調整できません。</translation>
    </message>
    <message>
        <source>%1 turns</source>
        <extracomment>engine/lab/balance/tune.cpp</extracomment>
        <translation>%1 ターン</translation>
    </message>
    <message>
        <source>There is nothing to try from %1 to %2. The field goes from %3 to %4.</source>
        <extracomment>engine/lab/balance/tune.cpp</extracomment>
        <translation>%1～%2 には試せる値がありません。この項目の範囲は %3～%4 です。</translation>
    </message>
    <message>
        <source>This number plays no part in the fight with “%1”. Choose a troop in which it does.</source>
        <extracomment>engine/lab/balance/tune.cpp</extracomment>
        <translation>この数値は「%1」との戦闘に関係しません。関係する敵グループを選んでください。</translation>
    </message>
    <message>
        <source>%1 gives %2.</source>
        <extracomment>engine/lab/balance/tune.cpp</extracomment>
        <translation>%1 で %2 になります。</translation>
    </message>
    <message>
        <source>Cancelled. The nearest so far is %1, with %2 in %3 battles.</source>
        <extracomment>engine/lab/balance/tune.cpp</extracomment>
        <translation>中止しました。これまでで最も近いのは %1 で、%3 戦で %2 です。</translation>
    </message>
    <message>
        <source>Wins %1, turns %2, life left %3.</source>
        <extracomment>engine/lab/balance/tune.cpp</extracomment>
        <translation>勝率 %1、ターン数 %2、残りライフ %3。</translation>
    </message>
    <message>
        <source>It also changes %1.</source>
        <extracomment>engine/lab/balance/tune.cpp</extracomment>
        <translation>%1 にも影響します。</translation>
    </message>
    <message>
        <source>Event %1</source>
        <extracomment>engine/lab/balance/usage_ledger.cpp</extracomment>
        <translation>イベント %1</translation>
    </message>
    <message>
        <source>Shared event</source>
        <extracomment>engine/lab/balance/usage_ledger.cpp</extracomment>
        <translation>コモンイベント</translation>
    </message>
    <message>
        <source>In no fight</source>
        <extracomment>engine/lab/balance/usage_ledger.cpp</extracomment>
        <translation>どの戦闘にも出ない</translation>
    </message>
    <message>
        <source>Never chosen</source>
        <extracomment>engine/lab/balance/usage_ledger.cpp</extracomment>
        <translation>選ばれなかった</translation>
    </message>
    <message>
        <source>Shared event, never called</source>
        <extracomment>engine/lab/balance/usage_ledger.cpp</extracomment>
        <translation>コモンイベント（呼び出しなし）</translation>
    </message>
    <message>
        <source>Shared event, in no fight</source>
        <extracomment>engine/lab/balance/usage_ledger.cpp</extracomment>
        <translation>コモンイベント（どの戦闘にもない）</translation>
    </message>
    <message>
        <source>Seed %1 of “%2” shows it.</source>
        <extracomment>engine/lab/simulation/battle_series.cpp</extracomment>
        <translation>「%2」のシード %1 で再現します。</translation>
    </message>
    <message>
        <source>%1 at level %2</source>
        <extracomment>engine/lab/simulation/simulation_setup.cpp</extracomment>
        <translation>%1（レベル %2）</translation>
    </message>
    <message>
        <source>The stock bots are novice, sensible, expert, first-attack and random.</source>
        <extracomment>engine/lab/simulation/simulation_setup.cpp</extracomment>
        <translation>標準のボットは novice、sensible、expert、first-attack、random です。</translation>
    </message>
    <message>
        <source>%1 is not a Battlewright %2.</source>
        <extracomment>engine/pack/manifest.cpp</extracomment>
        <translation>%1 は Battlewright の %2 ではありません。</translation>
    </message>
    <message>
        <source>%1 has no version. Its “version” should be a number, without quotes.</source>
        <extracomment>engine/pack/manifest.cpp</extracomment>
        <translation>%1 にバージョンがありません。「version」は引用符なしの数値にしてください。</translation>
    </message>
    <message>
        <source>%1 is too large: %2 unpacks to more than the limit of %3 MB.</source>
        <extracomment>engine/pack/manifest.cpp</extracomment>
        <translation>%1 は大きすぎます。%2 を展開すると上限の %3 MB を超えます。</translation>
    </message>
    <message>
        <source>%1 is too large: a project may hold at most %2 records of a kind.</source>
        <extracomment>engine/pack/manifest.cpp</extracomment>
        <translation>%1 は大きすぎます。データは1種類につき %2 件までです。</translation>
    </message>
    <message>
        <source>%1 is damaged: its content does not match its manifest. Export it again.</source>
        <extracomment>engine/pack/manifest.cpp</extracomment>
        <translation>%1 は破損しています。内容がマニフェストと一致しません。書き出し直してください。</translation>
    </message>
    <message>
        <source>%1 is damaged. Export it again. (%2)</source>
        <extracomment>engine/pack/manifest.cpp</extracomment>
        <translation>%1 は破損しています。書き出し直してください。（%2）</translation>
    </message>
    <message>
        <source>%1 is damaged: it lacks %2. Export it again.</source>
        <extracomment>engine/pack/pack.cpp</extracomment>
        <translation>%1 は破損しています。%2 がありません。書き出し直してください。</translation>
    </message>
    <message>
        <source>%1 is damaged: %2 cannot be unpacked. Export it again.</source>
        <extracomment>engine/pack/pack.cpp</extracomment>
        <translation>%1 は破損しています。%2 を展開できません。書き出し直してください。</translation>
    </message>
    <message>
        <source>%1 is damaged: the asset “%2” cannot be unpacked. Copy or export it again.</source>
        <extracomment>engine/pack/pack.cpp</extracomment>
        <translation>%1 は破損しています。素材「%2」を展開できません。コピーか書き出しをやり直してください。</translation>
    </message>
    <message>
        <source>%1 is too large: the limit is 4 GB.</source>
        <extracomment>engine/pack/pack.cpp</extracomment>
        <translation>%1 は大きすぎます。上限は 4 GB です。</translation>
    </message>
    <message>
        <source>%1 is too large: it unpacks to more than the limit of 4 GB.</source>
        <extracomment>engine/pack/pack.cpp</extracomment>
        <translation>%1 は大きすぎます。展開すると上限の 4 GB を超えます。</translation>
    </message>
    <message>
        <source>%1 is damaged or cut short. Copy or export it again.</source>
        <extracomment>engine/pack/pack.cpp</extracomment>
        <translation>%1 は破損しているか、途中で切れています。コピーか書き出しをやり直してください。</translation>
    </message>
    <message>
        <source>%1 is not a Battlewright pack.</source>
        <extracomment>engine/pack/pack.cpp</extracomment>
        <translation>%1 は Battlewright のパックではありません。</translation>
    </message>
    <message>
        <source>%1 is not a Battlewright pack, or any other file.</source>
        <extracomment>engine/pack/pack.cpp</extracomment>
        <translation>%1 は Battlewright のパックでも、ほかのファイルでもありません。</translation>
    </message>
    <message>
        <source>%1 could not be read.</source>
        <extracomment>engine/pack/pack.cpp</extracomment>
        <translation>%1 を読み込めませんでした。</translation>
    </message>
    <message>
        <source>The bytes of the asset %1 are missing.</source>
        <extracomment>engine/pack/pack.cpp</extracomment>
        <translation>素材 %1 の内容がありません。</translation>
    </message>
    <message>
        <source>A pack holds at most 256 MB in one asset, and 4 GB in all.</source>
        <extracomment>engine/pack/pack.cpp</extracomment>
        <translation>パックに入るのは、素材1つにつき 256 MB、全体で 4 GB までです。</translation>
    </message>
    <message>
        <source>It should be a whole number from 0, in quotes.</source>
        <extracomment>engine/pack/replay_file.cpp</extracomment>
        <translation>引用符で囲んだ 0 以上の整数にしてください。</translation>
    </message>
    <message>
        <source>%1 is too large: the limit is %2 MB.</source>
        <extracomment>engine/pack/save_file.cpp</extracomment>
        <translation>%1 は大きすぎます。上限は %2 MB です。</translation>
    </message>
    <message>
        <source>%1 is damaged or cut short. (%2)</source>
        <extracomment>engine/pack/save_file.cpp</extracomment>
        <translation>%1 は破損しているか、途中で切れています。（%2）</translation>
    </message>
    <message>
        <source>%1 does not hold a %2.</source>
        <extracomment>engine/pack/save_file.cpp</extracomment>
        <translation>%1 には %2 が含まれていません。</translation>
    </message>
    <message>
        <source>%1 is damaged: it does not match its checksum.</source>
        <extracomment>engine/pack/save_file.cpp</extracomment>
        <translation>%1 は破損しています。チェックサムが一致しません。</translation>
    </message>
    <message>
        <source>%1 is damaged. (%2)</source>
        <extracomment>engine/pack/save_file.cpp</extracomment>
        <translation>%1 は破損しています。（%2）</translation>
    </message>
    <message>
        <source>%1 is damaged: it holds the wrong kind of replay.</source>
        <extracomment>engine/pack/save_file.cpp</extracomment>
        <translation>%1 は破損しています。リプレイの種類が違います。</translation>
    </message>
    <message>
        <source>The project has no route. Add one.</source>
        <extracomment>engine/route/prepared_route.cpp</extracomment>
        <translation>ルートがありません。追加してください。</translation>
    </message>
    <message>
        <source>This must be a number, without quotes.</source>
        <extracomment>engine/schema/conform.cpp</extracomment>
        <translation>引用符なしの数値にしてください。</translation>
    </message>
    <message>
        <source>This must be a number.</source>
        <extracomment>engine/schema/conform.cpp</extracomment>
        <translation>数値にしてください。</translation>
    </message>
    <message>
        <source>This must be a whole number, not %1.</source>
        <extracomment>engine/schema/conform.cpp</extracomment>
        <translation>%1 ではなく、整数にしてください。</translation>
    </message>
    <message>
        <source>This number is too large.</source>
        <extracomment>engine/schema/conform.cpp</extracomment>
        <translation>この数値は大きすぎます。</translation>
    </message>
    <message>
        <source>This must be one of: %1.</source>
        <extracomment>engine/schema/conform.cpp</extracomment>
        <translation>次のどれかにしてください: %1。</translation>
    </message>
    <message>
        <source>A colour is written as #rrggbb or #rrggbbaa.</source>
        <extracomment>engine/schema/conform.cpp</extracomment>
        <translation>色は #rrggbb か #rrggbbaa の形で書きます。</translation>
    </message>
    <message>
        <source>“%1” is not a field here.</source>
        <extracomment>engine/schema/conform.cpp</extracomment>
        <translation>「%1」はここの項目ではありません。</translation>
    </message>
    <message>
        <source>Steps may be nested at most %1 deep.</source>
        <extracomment>engine/schema/conform.cpp</extracomment>
        <translation>ステップの入れ子は %1 段までです。</translation>
    </message>
    <message>
        <source>“%1” is not a type of %2.</source>
        <extracomment>engine/schema/conform.cpp</extracomment>
        <translation>「%1」は %2 の種類ではありません。</translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <extracomment>engine/schema/conform.cpp</extracomment>
        <translation>次のどれかを使ってください: %1。</translation>
    </message>
    <message>
        <source>This must be an object, in { }.</source>
        <extracomment>engine/schema/conform.cpp</extracomment>
        <translation>{ } で囲んだオブジェクトにしてください。</translation>
    </message>
    <message>
        <source>This must be true or false.</source>
        <extracomment>engine/schema/conform.cpp</extracomment>
        <translation>true か false にしてください。</translation>
    </message>
    <message>
        <source>This must be text, in quotes.</source>
        <extracomment>engine/schema/conform.cpp</extracomment>
        <translation>引用符で囲んだテキストにしてください。</translation>
    </message>
    <message>
        <source>JSON has no comments.</source>
        <extracomment>engine/schema/json.cpp</extracomment>
        <translation>JSON にコメントは書けません。</translation>
    </message>
    <message>
        <source>Remove the comma before the bracket.</source>
        <extracomment>engine/schema/json.cpp</extracomment>
        <translation>かっこの前のカンマを削除してください。</translation>
    </message>
    <message>
        <source>Text goes in straight double quotes.</source>
        <extracomment>engine/schema/json.cpp</extracomment>
        <translation>テキストはまっすぐな二重引用符で囲みます。</translation>
    </message>
    <message>
        <source>“%1” is given twice in one object. Keep one.</source>
        <extracomment>engine/schema/json.cpp</extracomment>
        <translation>「%1」が1つのオブジェクトに2回あります。1つにしてください。</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <extracomment>engine/schema/json.cpp</extracomment>
        <translation>正しい JSON ではありません: %1。</translation>
    </message>
    <message>
        <source>The JSON is nested more than %1 deep. Steps may be nested at most %2 deep.</source>
        <extracomment>engine/schema/json.cpp</extracomment>
        <translation>JSON の入れ子が %1 段を超えています。ステップの入れ子は %2 段までです。</translation>
    </message>
    <message>
        <source>no number</source>
        <extracomment>engine/schema/json.cpp</extracomment>
        <translation>数値なし</translation>
    </message>
    <message>
        <source>%1, column %2</source>
        <extracomment>engine/schema/problem.cpp</extracomment>
        <translation>%1、%2 文字目</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <extracomment>engine/schema/problem.cpp</extracomment>
        <translation>「%1」の間違いではありませんか？</translation>
    </message>
    <message>
        <source>“%1” could be %2 or %3. Type one of those.</source>
        <extracomment>engine/schema/typed.cpp</extracomment>
        <translation>「%1」は %2 とも %3 とも読めます。どちらかを入力してください。</translation>
    </message>
    <message>
        <source>“%1” is neither true nor false.</source>
        <extracomment>engine/schema/typed.cpp</extracomment>
        <translation>「%1」は true でも false でもありません。</translation>
    </message>
    <message>
        <source>The least is %1.</source>
        <extracomment>engine/schema/typed.cpp</extracomment>
        <translation>最小は %1 です。</translation>
    </message>
    <message>
        <source>There is no “%1” inside this field.</source>
        <extracomment>engine/schema/walk.cpp</extracomment>
        <translation>この項目の中に「%1」はありません。</translation>
    </message>
    <message>
        <source>The list has no position “%1”: it holds %2, counted from 0.</source>
        <extracomment>engine/schema/walk.cpp</extracomment>
        <translation>リストに位置「%1」はありません。項目は %2 個で、0 から数えます。</translation>
    </message>
    <message>
        <source>The font “%1” lacks these characters, so another font shows them: %2</source>
        <extracomment>engine/stage/language_problems.cpp</extracomment>
        <translation>フォント「%1」には次の文字がないため、別のフォントで表示されます: %2</translation>
    </message>
    <message>
        <source>“%1” does not fit in this language, and is cut short.</source>
        <extracomment>engine/stage/language_problems.cpp</extracomment>
        <translation>「%1」はこの言語では収まらず、途中で切れます。</translation>
    </message>
    <message>
        <source>“%1” does not fit, and is cut short. Worst case shows it.</source>
        <extracomment>engine/stage/sample_battle.cpp</extracomment>
        <translation>「%1」は収まらず、途中で切れます。「最悪のケース」で確認できます。</translation>
    </message>
    <message>
        <source>Critical hit</source>
        <extracomment>engine/wording/calculation_reason.cpp</extracomment>
        <translation>会心の一撃</translation>
    </message>
    <message>
        <source>To hit</source>
        <extracomment>engine/wording/calculation_reason.cpp</extracomment>
        <translation>命中判定</translation>
    </message>
    <message>
        <source>To evade</source>
        <extracomment>engine/wording/calculation_reason.cpp</extracomment>
        <translation>回避判定</translation>
    </message>
    <message>
        <source>To counter</source>
        <extracomment>engine/wording/calculation_reason.cpp</extracomment>
        <translation>反撃判定</translation>
    </message>
    <message>
        <source>To reflect</source>
        <extracomment>engine/wording/calculation_reason.cpp</extracomment>
        <translation>反射判定</translation>
    </message>
    <message>
        <source>The step&apos;s chance</source>
        <extracomment>engine/wording/calculation_reason.cpp</extracomment>
        <translation>ステップの確率</translation>
    </message>
    <message>
        <source>%1, after the target&apos;s rate</source>
        <extracomment>engine/wording/calculation_reason.cpp</extracomment>
        <translation>%1（対象の有効度を適用）</translation>
    </message>
    <message>
        <source>%1, from the attack</source>
        <extracomment>engine/wording/calculation_reason.cpp</extracomment>
        <translation>%1（攻撃時ステート）</translation>
    </message>
    <message>
        <source>To shake off %1</source>
        <extracomment>engine/wording/calculation_reason.cpp</extracomment>
        <translation>%1の解除判定</translation>
    </message>
    <message>
        <source>An extra action</source>
        <extracomment>engine/wording/calculation_reason.cpp</extracomment>
        <translation>追加行動</translation>
    </message>
    <message>
        <source>To escape</source>
        <extracomment>engine/wording/calculation_reason.cpp</extracomment>
        <translation>逃走判定</translation>
    </message>
    <message>
        <source>Dropped by %1</source>
        <extracomment>engine/wording/calculation_reason.cpp</extracomment>
        <translation>%1のドロップ</translation>
    </message>
    <message>
        <source>To recruit</source>
        <extracomment>engine/wording/calculation_reason.cpp</extracomment>
        <translation>加入判定</translation>
    </message>
    <message>
        <source>Stacks</source>
        <extracomment>engine/wording/calculation_reason.cpp</extracomment>
        <translation>スタック</translation>
    </message>
    <message>
        <source>Amount</source>
        <extracomment>engine/wording/calculation_reason.cpp</extracomment>
        <translation>量</translation>
    </message>
    <message>
        <source>Duration</source>
        <extracomment>engine/wording/calculation_reason.cpp</extracomment>
        <translation>持続時間</translation>
    </message>
    <message>
        <source>Percent of the damage drained</source>
        <extracomment>engine/wording/calculation_reason.cpp</extracomment>
        <translation>吸収するダメージの割合</translation>
    </message>
    <message>
        <source>Cost</source>
        <extracomment>engine/wording/calculation_reason.cpp</extracomment>
        <translation>コスト</translation>
    </message>
    <message>
        <source>Regeneration</source>
        <extracomment>engine/wording/calculation_reason.cpp</extracomment>
        <translation>再生</translation>
    </message>
    <message>
        <source>Experience</source>
        <extracomment>engine/wording/calculation_reason.cpp</extracomment>
        <translation>経験値</translation>
    </message>
    <message>
        <source>Value</source>
        <extracomment>engine/wording/calculation_reason.cpp</extracomment>
        <translation>値</translation>
    </message>
    <message>
        <source>%1, rolled %2</source>
        <extracomment>engine/wording/calculation_reason.cpp</extracomment>
        <translation>%1、出目 %2</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <extracomment>engine/wording/choice_text.cpp</extracomment>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>Move to column %1, row %2</source>
        <extracomment>engine/wording/choice_text.cpp</extracomment>
        <translation>%1 列 %2 行へ移動</translation>
    </message>
    <message>
        <source>Let %1 act</source>
        <extracomment>engine/wording/choice_text.cpp</extracomment>
        <translation>%1に譲る</translation>
    </message>
    <message>
        <source>End turn</source>
        <extracomment>engine/wording/choice_text.cpp</extracomment>
        <translation>ターン終了</translation>
    </message>
    <message>
        <source>Nothing was worked out or rolled here.</source>
        <extracomment>engine/wording/explanation.cpp</extracomment>
        <translation>ここでは計算も抽選もありません。</translation>
    </message>
    <message>
        <source>Up to its maximum</source>
        <extracomment>engine/wording/explanation.cpp</extracomment>
        <translation>最大値まで</translation>
    </message>
    <message>
        <source>Below 0, so it counts as 0.</source>
        <extracomment>engine/wording/explanation.cpp</extracomment>
        <translation>0 未満のため、0 として扱います。</translation>
    </message>
    <message>
        <source>Rounded</source>
        <extracomment>engine/wording/explanation.cpp</extracomment>
        <translation>丸め</translation>
    </message>
    <message>
        <source>%1 is immune</source>
        <extracomment>engine/wording/explanation.cpp</extracomment>
        <translation>%1には効かない</translation>
    </message>
    <message>
        <source>The whole pool</source>
        <extracomment>engine/wording/explanation.cpp</extracomment>
        <translation>リソース全量</translation>
    </message>
    <message>
        <source>Left</source>
        <extracomment>engine/wording/explanation.cpp</extracomment>
        <translation>残り</translation>
    </message>
    <message>
        <source>Needed for level %1</source>
        <extracomment>engine/wording/explanation.cpp</extracomment>
        <translation>レベル %1 に必要</translation>
    </message>
    <message>
        <source>Forced by a step</source>
        <extracomment>engine/wording/explanation.cpp</extracomment>
        <translation>ステップによる強制</translation>
    </message>
    <message>
        <source>Not its turn in the rotation.</source>
        <extracomment>engine/wording/odds.cpp</extracomment>
        <translation>ローテーションの順番ではありません。</translation>
    </message>
    <message>
        <source>Not tested: the rotation comes first.</source>
        <extracomment>engine/wording/odds.cpp</extracomment>
        <translation>未判定: ローテーションが優先されます。</translation>
    </message>
    <message>
        <source>Not tested: a rule of higher priority held.</source>
        <extracomment>engine/wording/odds.cpp</extracomment>
        <translation>未判定: より優先度の高いルールが成立しました。</translation>
    </message>
    <message>
        <source>With no rules to follow, or in a state that takes control, it attacks.</source>
        <extracomment>engine/wording/odds.cpp</extracomment>
        <translation>従うルールがないか、操作不能のステートのため、攻撃します。</translation>
    </message>
    <message>
        <source>Entry %1 of the rotation</source>
        <extracomment>engine/wording/odds.cpp</extracomment>
        <translation>ローテーションの %1 番目</translation>
    </message>
    <message>
        <source>Priority %1, weight %2</source>
        <extracomment>engine/wording/odds.cpp</extracomment>
        <translation>優先度 %1、重み %2</translation>
    </message>
    <message>
        <source>Attack</source>
        <extracomment>engine/wording/odds.cpp</extracomment>
        <translation>攻撃</translation>
    </message>
    <message>
        <source>%1 equips %2</source>
        <extracomment>engine/wording/party_changes.cpp</extracomment>
        <translation>%1が%2を装備</translation>
    </message>
    <message>
        <source>%1 takes off %2</source>
        <extracomment>engine/wording/party_changes.cpp</extracomment>
        <translation>%1が%2を外す</translation>
    </message>
    <message>
        <source>%1 swaps places with %2</source>
        <extracomment>engine/wording/party_changes.cpp</extracomment>
        <translation>%1が%2と入れ替わる</translation>
    </message>
    <message>
        <source>%1 uses %2</source>
        <extracomment>engine/wording/party_changes.cpp</extracomment>
        <translation>%1が%2を使う</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <extracomment>engine/wording/reason.cpp</extracomment>
        <translation>ほか %1 件</translation>
    </message>
    <message>
        <source>%1&apos;s %2 is %3</source>
        <extracomment>engine/wording/reason.cpp</extracomment>
        <translation>%1の%2は %3</translation>
    </message>
    <message>
        <source>there is no such battler</source>
        <extracomment>engine/wording/reason.cpp</extracomment>
        <translation>該当するバトラーがいない</translation>
    </message>
    <message>
        <source>the count is %1</source>
        <extracomment>engine/wording/reason.cpp</extracomment>
        <translation>人数は %1</translation>
    </message>
    <message>
        <source>it is turn %1</source>
        <extracomment>engine/wording/reason.cpp</extracomment>
        <translation>現在ターン %1</translation>
    </message>
    <message>
        <source>it is own turn %1</source>
        <extracomment>engine/wording/reason.cpp</extracomment>
        <translation>現在は自ターン %1</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <extracomment>engine/wording/reason.cpp</extracomment>
        <translation>%1は %2</translation>
    </message>
    <message>
        <source>the party has %1</source>
        <extracomment>engine/wording/reason.cpp</extracomment>
        <translation>パーティの所持数は %1</translation>
    </message>
    <message>
        <source>rolled %1</source>
        <extracomment>engine/wording/reason.cpp</extracomment>
        <translation>出目 %1</translation>
    </message>
    <message>
        <source>Tweak skipped: this battle has no “%1”%2</source>
        <extracomment>engine/wording/reason.cpp</extracomment>
        <translation>一時変更を省略: この戦闘に「%1」はありません%2</translation>
    </message>
    <message>
        <source>Tweak: %1 set to %2</source>
        <extracomment>engine/wording/reason.cpp</extracomment>
        <translation>一時変更: %1を %2 に設定</translation>
    </message>
    <message>
        <source>Tweak: %1 given to %2</source>
        <extracomment>engine/wording/reason.cpp</extracomment>
        <translation>一時変更: %2に%1を付加</translation>
    </message>
    <message>
        <source>Tweak: %1 taken from %2</source>
        <extracomment>engine/wording/reason.cpp</extracomment>
        <translation>一時変更: %2の%1を解除</translation>
    </message>
    <message>
        <source>%1 now costs %2 %3; %4 has %5</source>
        <extracomment>engine/wording/refusals.cpp</extracomment>
        <translation>%1のコストは現在 %2 %3 で、%4の所持は %5</translation>
    </message>
    <message>
        <source>the party</source>
        <extracomment>engine/wording/refusals.cpp</extracomment>
        <translation>パーティ</translation>
    </message>
    <message>
        <source>%1 can no longer use %2.</source>
        <extracomment>engine/wording/refusals.cpp</extracomment>
        <translation>%1は%2を使えなくなりました。</translation>
    </message>
    <message>
        <source>%1 can no longer move to column %2, row %3.</source>
        <extracomment>engine/wording/refusals.cpp</extracomment>
        <translation>%1は %2 列 %3 行へ移動できなくなりました。</translation>
    </message>
    <message>
        <source>%1 can no longer run away.</source>
        <extracomment>engine/wording/refusals.cpp</extracomment>
        <translation>%1は逃げられなくなりました。</translation>
    </message>
    <message>
        <source>The answer given here no longer fits.</source>
        <extracomment>engine/wording/refusals.cpp</extracomment>
        <translation>ここでの回答が合わなくなりました。</translation>
    </message>
    <message>
        <source>%1 can no longer make the same choice.</source>
        <extracomment>engine/wording/refusals.cpp</extracomment>
        <translation>%1は同じ選択ができなくなりました。</translation>
    </message>
    <message>
        <source>the party has now lost here</source>
        <extracomment>engine/wording/replay_notes.cpp</extracomment>
        <translation>今回はパーティがここで敗北しました</translation>
    </message>
    <message>
        <source>the party has now reached the goal</source>
        <extracomment>engine/wording/replay_notes.cpp</extracomment>
        <translation>今回はパーティがゴールに着きました</translation>
    </message>
    <message>
        <source>The replay stops on turn %1: %2.</source>
        <extracomment>engine/wording/replay_notes.cpp</extracomment>
        <translation>リプレイはターン %1 で止まります: %2。</translation>
    </message>
    <message>
        <source>The replay stops on turn %1: it has no more choices for %2.</source>
        <extracomment>engine/wording/replay_notes.cpp</extracomment>
        <translation>リプレイはターン %1 で止まります。%2の選択がこれ以上ありません。</translation>
    </message>
    <message>
        <source>The replay stops after %1 of its steps: %2.</source>
        <extracomment>engine/wording/replay_notes.cpp</extracomment>
        <translation>リプレイは %1 歩で止まります: %2。</translation>
    </message>
    <message>
        <source>the party now meets %1, which it did not fight here</source>
        <extracomment>engine/wording/replay_notes.cpp</extracomment>
        <translation>今回は、ここで戦わなかった%1と出会います</translation>
    </message>
    <message>
        <source>no such battler is in the fight</source>
        <extracomment>engine/wording/why_not.cpp</extracomment>
        <translation>該当するバトラーが戦闘にいない</translation>
    </message>
    <message>
        <source>%1&apos;s %2 is %3%</source>
        <extracomment>engine/wording/why_not.cpp</extracomment>
        <translation>%1の%2は %3%</translation>
    </message>
    <message>
        <source>%1 is on</source>
        <extracomment>engine/wording/why_not.cpp</extracomment>
        <translation>%1はオン</translation>
    </message>
    <message>
        <source>%1 is off</source>
        <extracomment>engine/wording/why_not.cpp</extracomment>
        <translation>%1はオフ</translation>
    </message>
    <message>
        <source>the battle has begun</source>
        <extracomment>engine/wording/why_not.cpp</extracomment>
        <translation>戦闘は開始済み</translation>
    </message>
    <message>
        <source>the battle is about to begin</source>
        <extracomment>engine/wording/why_not.cpp</extracomment>
        <translation>戦闘はまもなく開始</translation>
    </message>
    <message>
        <source>the clock is at %1</source>
        <extracomment>engine/wording/why_not.cpp</extracomment>
        <translation>経過時間は %1</translation>
    </message>
    <message>
        <source>%1 is at %2</source>
        <extracomment>engine/wording/why_not.cpp</extracomment>
        <translation>%1は残り %2</translation>
    </message>
    <message>
        <source>%1 is not running</source>
        <extracomment>engine/wording/why_not.cpp</extracomment>
        <translation>%1は停止中</translation>
    </message>
    <message>
        <source>When %1</source>
        <extracomment>engine/wording/why_not.cpp</extracomment>
        <translation>発動: %1</translation>
    </message>
    <message>
        <source>not yet</source>
        <extracomment>engine/wording/why_not.cpp</extracomment>
        <translation>まだ</translation>
    </message>
    <message>
        <source>rolled each time</source>
        <extracomment>engine/wording/why_not.cpp</extracomment>
        <translation>毎回抽選</translation>
    </message>
    <message>
        <source>Only if %1</source>
        <extracomment>engine/wording/why_not.cpp</extracomment>
        <translation>条件: %1</translation>
    </message>
    <message>
        <source>or %1</source>
        <extracomment>engine/wording/why_not.cpp</extracomment>
        <translation>または %1</translation>
    </message>
    <message>
        <source>and %1</source>
        <extracomment>engine/wording/why_not.cpp</extracomment>
        <translation>かつ %1</translation>
    </message>
    <message>
        <source>did not run: its moment has passed</source>
        <extracomment>engine/wording/why_not.cpp</extracomment>
        <translation>未実行: タイミングを過ぎた</translation>
    </message>
    <message>
        <source>waiting for its next test</source>
        <extracomment>engine/wording/why_not.cpp</extracomment>
        <translation>次の判定を待機中</translation>
    </message>
    <message>
        <source>waiting: %1</source>
        <extracomment>engine/wording/why_not.cpp</extracomment>
        <translation>待機中: %1</translation>
    </message>
    <message>
        <source>waiting until %1</source>
        <extracomment>engine/wording/why_not.cpp</extracomment>
        <translation>待機中: %1</translation>
    </message>
    <message>
        <source>ran on turn %1</source>
        <extracomment>engine/wording/why_not.cpp</extracomment>
        <translation>ターン %1 に実行</translation>
    </message>
    <message>
        <source>ran %1 times, last on turn %2</source>
        <extracomment>engine/wording/why_not.cpp</extracomment>
        <translation>%1 回実行、最後はターン %2</translation>
    </message>
    <message>
        <source>did not run before the end</source>
        <extracomment>engine/wording/why_not.cpp</extracomment>
        <translation>終了までに実行されなかった</translation>
    </message>
    <message>
        <source>%1 of %2 goals is met.</source>
        <extracomment>reports and explanations</extracomment>
        <translation>目標 %2 件中 %1 件を達成しています。</translation>
    </message>
    <message>
        <source>%1 of %2 goals are met.</source>
        <extracomment>reports and explanations</extracomment>
        <translation>目標 %2 件中 %1 件を達成しています。</translation>
    </message>
    <message>
        <source>The expert&apos;s one is not judged without a deep run.</source>
        <extracomment>reports and explanations</extracomment>
        <translation>上級者の目標1件は、詳細実行でのみ判定します。</translation>
    </message>
    <message>
        <source>The expert&apos;s %1 are not judged without a deep run.</source>
        <extracomment>reports and explanations</extracomment>
        <translation>上級者の目標 %1 件は、詳細実行でのみ判定します。</translation>
    </message>
    <message>
        <source>%1 fight has errors.</source>
        <extracomment>reports and explanations</extracomment>
        <translation>%1 件の戦闘にエラーがあります。</translation>
    </message>
    <message>
        <source>%1 fights have errors.</source>
        <extracomment>reports and explanations</extracomment>
        <translation>%1 件の戦闘にエラーがあります。</translation>
    </message>
    <message>
        <source>at least %1</source>
        <extracomment>reports and explanations</extracomment>
        <translation>%1 以上</translation>
    </message>
    <message>
        <source>at most %1</source>
        <extracomment>reports and explanations</extracomment>
        <translation>%1 以下</translation>
    </message>
    <message>
        <source>%1% wins</source>
        <extracomment>reports and explanations</extracomment>
        <translation>勝率 %1%</translation>
    </message>
    <message>
        <source>%1% life left</source>
        <extracomment>reports and explanations</extracomment>
        <translation>残りライフ %1%</translation>
    </message>
    <message>
        <source>No value from %1 to %2 gives %3. The nearest is %4, with %5.</source>
        <extracomment>reports and explanations</extracomment>
        <translation>%1～%2 に %3 になる値はありません。最も近いのは %4 で、%5 です。</translation>
    </message>
    <message>
        <source>No value gives %1: the figure jumps past it. The nearest is %2, with %3.</source>
        <extracomment>reports and explanations</extracomment>
        <translation>%1 になる値はありません。結果がその値を飛び越えます。最も近いのは %2 で、%3 です。</translation>
    </message>
    <message>
        <source>%1 is weak to %2</source>
        <extracomment>reports and explanations</extracomment>
        <translation>%1は%2が弱点</translation>
    </message>
    <message>
        <source>%1 resists %2</source>
        <extracomment>reports and explanations</extracomment>
        <translation>%1は%2に耐性</translation>
    </message>
    <message>
        <source>%1 is neutral to %2</source>
        <extracomment>reports and explanations</extracomment>
        <translation>%1は%2に等倍</translation>
    </message>
    <message>
        <source>%1 has %2</source>
        <extracomment>reports and explanations</extracomment>
        <translation>%1に%2がある</translation>
    </message>
    <message>
        <source>%1 lacks %2</source>
        <extracomment>reports and explanations</extracomment>
        <translation>%1に%2がない</translation>
    </message>
    <message>
        <source>Held: %1 (%2)</source>
        <extracomment>reports and explanations</extracomment>
        <translation>成立: %1（%2）</translation>
    </message>
    <message>
        <source>Needs: %1 (%2)</source>
        <extracomment>reports and explanations</extracomment>
        <translation>必要: %1（%2）</translation>
    </message>
    <message>
        <source>%1 uses %2 on %3</source>
        <extracomment>reports and explanations</extracomment>
        <translation>%1が%3に%2を使う</translation>
    </message>
    <message>
        <source>Tweak: %1&apos;s %2 set to %3</source>
        <extracomment>reports and explanations</extracomment>
        <translation>一時変更: %1の%2を %3 に設定</translation>
    </message>
    <message>
        <source>it goes on to column %1, row %2, which is now off the map</source>
        <extracomment>reports and explanations</extracomment>
        <translation>次の %1 列 %2 行が、現在はマップの外です</translation>
    </message>
    <message>
        <source>it goes on to column %1, row %2, which is now a wall</source>
        <extracomment>reports and explanations</extracomment>
        <translation>次の %1 列 %2 行が、現在は壁です</translation>
    </message>
    <message>
        <source>it goes on to column %1, row %2, which is no longer next to the party</source>
        <extracomment>reports and explanations</extracomment>
        <translation>次の %1 列 %2 行が、パーティの隣ではなくなりました</translation>
    </message>
    <message>
        <source>The replay stops on turn %1: it has no more choices for questions.</source>
        <extracomment>reports and explanations</extracomment>
        <translation>リプレイはターン %1 で止まります。質問への回答がこれ以上ありません。</translation>
    </message>
    <message>
        <source>Wins %1.</source>
        <extracomment>reports and explanations</extracomment>
        <translation>勝率は %1 です。</translation>
    </message>
    <message>
        <source>Takes %1 turns.</source>
        <extracomment>reports and explanations</extracomment>
        <translation>%1 ターンかかります。</translation>
    </message>
    <message>
        <source>Leaves %1 life.</source>
        <extracomment>reports and explanations</extracomment>
        <translation>ライフが %1 残ります。</translation>
    </message>
    <message>
        <source>No victory, so no life is left.</source>
        <extracomment>reports and explanations</extracomment>
        <translation>勝利がないため、残りライフはありません。</translation>
    </message>
    <message>
        <source>Wins %1; the goal is %2.</source>
        <extracomment>reports and explanations</extracomment>
        <translation>勝率は %1、目標は %2 です。</translation>
    </message>
    <message>
        <source>Takes %1 turns; the goal is %2.</source>
        <extracomment>reports and explanations</extracomment>
        <translation>%1 ターンかかり、目標は %2 です。</translation>
    </message>
    <message>
        <source>Leaves %1 life; the goal is %2.</source>
        <extracomment>reports and explanations</extracomment>
        <translation>ライフが %1 残り、目標は %2 です。</translation>
    </message>
    <message>
        <source>No victory, so no life is left; the goal is %1.</source>
        <extracomment>reports and explanations</extracomment>
        <translation>勝利がないため残りライフはなく、目標は %1 です。</translation>
    </message>
    <message>
        <source>%1 battles in all: %2 for each goal and %3 for the expert, from seed %4.</source>
        <extracomment>reports and explanations</extracomment>
        <translation>合計 %1 戦: 目標ごとに %2 戦、上級者は %3 戦、シード %4 から。</translation>
    </message>
    <message>
        <source>did not run: its condition did not hold</source>
        <extracomment>reports and explanations</extracomment>
        <translation>未実行: 条件が不成立</translation>
    </message>
    <message>
        <source>did not run: its condition did not hold; %1</source>
        <extracomment>reports and explanations</extracomment>
        <translation>未実行: 条件が不成立（%1）</translation>
    </message>
    <message>
        <source>by %1</source>
        <extracomment>reports and explanations</extracomment>
        <translation>%1による</translation>
    </message>
    <message>
        <source>yes</source>
        <extracomment>reports and explanations</extracomment>
        <translation>はい</translation>
    </message>
    <message>
        <source>no</source>
        <extracomment>reports and explanations</extracomment>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>past</source>
        <extracomment>reports and explanations</extracomment>
        <translation>経過済み</translation>
    </message>
    <message>
        <source>chosen</source>
        <extracomment>reports and explanations</extracomment>
        <translation>選択</translation>
    </message>
    <message>
        <source>new</source>
        <extracomment>reports and explanations</extracomment>
        <translation>新規</translation>
    </message>
    <message>
        <source>added</source>
        <extracomment>reports and explanations</extracomment>
        <translation>追加</translation>
    </message>
    <message>
        <source>removed</source>
        <extracomment>reports and explanations</extracomment>
        <translation>削除</translation>
    </message>
    <message>
        <source>nothing</source>
        <extracomment>reports and explanations</extracomment>
        <translation>なし</translation>
    </message>
    <message>
        <source>novice</source>
        <extracomment>reports and explanations</extracomment>
        <translation>初心者</translation>
    </message>
    <message>
        <source>sensible</source>
        <extracomment>reports and explanations</extracomment>
        <translation>中級者</translation>
    </message>
    <message>
        <source>expert</source>
        <extracomment>reports and explanations</extracomment>
        <translation>上級者</translation>
    </message>
    <message>
        <source>first-attack</source>
        <extracomment>reports and explanations</extracomment>
        <translation>先頭攻撃</translation>
    </message>
    <message>
        <source>random</source>
        <extracomment>reports and explanations</extracomment>
        <translation>ランダム</translation>
    </message>
    <message>
        <source>Another file here has the same key. Keep one.</source>
        <extracomment>reports and explanations</extracomment>
        <translation>同じキーのファイルがほかにもあります。1つにしてください。</translation>
    </message>
    <message>
        <source>%1 holds another project, or changes that did not come from this one: %2.</source>
        <extracomment>reports and explanations</extracomment>
        <translation>%1 には別のプロジェクトか、このプロジェクト以外からの変更があります: %2。</translation>
    </message>
    <message>
        <source>“%1” repeats column %2. Keep one of them.</source>
        <extracomment>reports and explanations</extracomment>
        <translation>「%1」は %2 列と重複しています。どちらか一方にしてください。</translation>
    </message>
    <message>
        <source>%1 battles in all: %2 for each goal, from seed %3.</source>
        <extracomment>reports and explanations</extracomment>
        <translation>合計 %1 戦: 目標ごとに %2 戦、シード %3 から。</translation>
    </message>
    <message>
        <source>Maps that cannot be read give no troop its background</source>
        <extracomment>app/exchange/rpgmaker/conversion.cpp</extracomment>
        <translation>読み込めないマップからは、敵グループの背景を得られません</translation>
    </message>
    <message>
        <source>Codes in text that have no counterpart are left out</source>
        <extracomment>app/exchange/rpgmaker/conversion.cpp</extracomment>
        <translation>対応するもののない制御文字は省かれます</translation>
    </message>
    <message>
        <source>It was removed here, and edited in RPG Maker.</source>
        <extracomment>app/exchange/writeback/bring_in.cpp</extracomment>
        <translation>ここでは削除され、RPGツクールでは編集されています。</translation>
    </message>
    <message>
        <source>It was edited here, and deleted in RPG Maker.</source>
        <extracomment>app/exchange/writeback/bring_in.cpp</extracomment>
        <translation>ここでは編集され、RPGツクールでは削除されています。</translation>
    </message>
    <message>
        <source>It was deleted in RPG Maker, but stays because “%1” uses it.</source>
        <extracomment>app/exchange/writeback/bring_in.cpp</extracomment>
        <translation>RPGツクールでは削除されましたが、“%1” が使っているため残します。</translation>
    </message>
    <message>
        <source>It differs from the game, but may have been edited here, so it stays.</source>
        <extracomment>app/exchange/writeback/bring_in.cpp</extracomment>
        <translation>ゲームと異なりますが、ここで編集された可能性があるため残します。</translation>
    </message>
    <message>
        <source>It is “%1” here, and “%2” in RPG Maker.</source>
        <extracomment>app/exchange/writeback/core/plan.cpp</extracomment>
        <translation>ここでは “%1”、RPGツクールでは “%2” です。</translation>
    </message>
    <message>
        <source>It is “%1” here, and was removed in RPG Maker.</source>
        <extracomment>app/exchange/writeback/core/plan.cpp</extracomment>
        <translation>ここでは “%1” ですが、RPGツクールでは削除されています。</translation>
    </message>
    <message>
        <source>It was removed here, and is “%1” in RPG Maker.</source>
        <extracomment>app/exchange/writeback/core/plan.cpp</extracomment>
        <translation>ここでは削除され、RPGツクールでは “%1” です。</translation>
    </message>
    <message>
        <source>%1 has changed since it was compared. Close RPG Maker, and try again.</source>
        <extracomment>app/exchange/writeback/game_files.cpp</extracomment>
        <translation>%1 は比較した後に変更されました。RPGツクールを閉じて、もう一度試してください。</translation>
    </message>
    <message>
        <source>The project does not have this. Its row stays in the game.</source>
        <extracomment>app/exchange/writeback/proposal.cpp</extracomment>
        <translation>プロジェクトにはありません。ゲームのデータは残ります。</translation>
    </message>
    <message>
        <source>It was removed here. Its row stays, since the game&apos;s maps may use it.</source>
        <extracomment>app/exchange/writeback/proposal.cpp</extracomment>
        <translation>ここでは削除されました。マップが使っているかもしれないため、ゲームのデータは残ります。</translation>
    </message>
    <message>
        <source>It was added here, and has no enemy that RPG Maker has a row for.</source>
        <extracomment>app/exchange/writeback/proposal.cpp</extracomment>
        <translation>ここで追加されましたが、RPGツクールにデータのある敵キャラがいません。</translation>
    </message>
    <message>
        <source>It was added here, and the game has no free row for it. Raise that table&apos;s maximum in RPG Maker.</source>
        <extracomment>app/exchange/writeback/proposal.cpp</extracomment>
        <translation>ここで追加されましたが、ゲームに空きがありません。RPGツクールで最大数を増やしてください。</translation>
    </message>
    <message>
        <source>It was added here. Add switches and variables in RPG Maker, and then bring them in.</source>
        <extracomment>app/exchange/writeback/proposal.cpp</extracomment>
        <translation>ここで追加されました。スイッチと変数は RPGツクールで追加してから取り込んでください。</translation>
    </message>
    <message>
        <source>The import made this copy of another record. Edit that one.</source>
        <extracomment>app/exchange/writeback/proposal.cpp</extracomment>
        <translation>インポートが作った、別のレコードのコピーです。元のほうを編集してください。</translation>
    </message>
    <message>
        <source>Its new row takes its picture, price and the like from “%1”, but no note.</source>
        <extracomment>app/exchange/writeback/proposal.cpp</extracomment>
        <translation>新しいデータは、画像や価格などを “%1” から引き継ぎます。メモは引き継ぎません。</translation>
    </message>
    <message>
        <source>Its new row has no picture, icon, animation or price. Set what it needs in RPG Maker.</source>
        <extracomment>app/exchange/writeback/proposal.cpp</extracomment>
        <translation>新しいデータには画像、アイコン、アニメーション、価格がありません。必要なものを RPGツクールで設定してください。</translation>
    </message>
    <message>
        <source>RPG Maker has one formula for each skill or item.</source>
        <extracomment>app/exchange/writeback/rows/effects.cpp</extracomment>
        <translation>RPGツクールでは、スキルやアイテムの計算式は 1 つです。</translation>
    </message>
    <message>
        <source>RPG Maker has one TP gain for each skill or item.</source>
        <extracomment>app/exchange/writeback/rows/effects.cpp</extracomment>
        <translation>RPGツクールでは、スキルやアイテムの得 TP は 1 つです。</translation>
    </message>
    <message>
        <source>RPG Maker runs the formula, the effects and the TP gain in that order, and all of them with each hit. The steps here differ from that.</source>
        <extracomment>app/exchange/writeback/rows/effects.cpp</extracomment>
        <translation>RPGツクールは、ヒットごとに計算式、使用効果、得 TP の順で実行します。ここのステップはそれと異なります。</translation>
    </message>
    <message>
        <source>RPG Maker has no effect that does exactly this.</source>
        <extracomment>app/exchange/writeback/rows/effects.cpp</extracomment>
        <translation>RPGツクールには、これとまったく同じ使用効果がありません。</translation>
    </message>
    <message>
        <source>This replaces “%1”, which could not be imported in full.</source>
        <extracomment>app/exchange/writeback/rows/effects.cpp</extracomment>
        <translation>完全にはインポートできなかった “%1” を置き換えます。</translation>
    </message>
    <message>
        <source>RPG Maker keeps only its eight parameters here. Give it a trait for this stat.</source>
        <extracomment>app/exchange/writeback/rows/enemies.cpp</extracomment>
        <translation>RPGツクールがここに持てるのは 8 つの通常能力値だけです。この能力値は特徴で設定してください。</translation>
    </message>
    <message>
        <source>RPG Maker&apos;s rating, which is the priority here, goes from 1 to 9.</source>
        <extracomment>app/exchange/writeback/rows/enemies.cpp</extracomment>
        <translation>RPGツクールのレーティング（ここでの優先度）は 1 から 9 です。</translation>
    </message>
    <message>
        <source>An action pattern has a skill, a rating and at most one test: of the turn, its own HP, MP or state, the party&apos;s level or a switch. It has no aim or weight.</source>
        <extracomment>app/exchange/writeback/rows/enemies.cpp</extracomment>
        <translation>行動パターンが持てるのは、スキル、レーティング、条件 1 つ（ターン、自分の HP・MP・ステート、パーティのレベル、スイッチ）です。狙いや重みはありません。</translation>
    </message>
    <message>
        <source>RPG Maker has room for three drops.</source>
        <extracomment>app/exchange/writeback/rows/enemies.cpp</extracomment>
        <translation>RPGツクールのドロップは 3 つまでです。</translation>
    </message>
    <message>
        <source>In RPG Maker a drop is one of the game&apos;s own items, and its chance is 1 in a whole number up to 1000, such as 50 or 100 / 3.</source>
        <extracomment>app/exchange/writeback/rows/enemies.cpp</extracomment>
        <translation>RPGツクールのドロップはゲーム内のアイテムで、確率は 1000 までの整数分の 1 です（50 や 100 / 3 など）。</translation>
    </message>
    <message>
        <source>In RPG Maker this hero could not wear all of these.</source>
        <extracomment>app/exchange/writeback/rows/heroes.cpp</extracomment>
        <translation>RPGツクールでは、このアクターはこれらすべてを装備できません。</translation>
    </message>
    <message>
        <source>RPG Maker holds a whole number for each level, so the curve&apos;s values are rounded.</source>
        <extracomment>app/exchange/writeback/rows/heroes.cpp</extracomment>
        <translation>RPGツクールはレベルごとに整数を持つため、曲線の値は四捨五入されます。</translation>
    </message>
    <message>
        <source>RPG Maker&apos;s experience curve has one shape, and only its four numbers can change.</source>
        <extracomment>app/exchange/writeback/rows/heroes.cpp</extracomment>
        <translation>RPGツクールの経験値曲線は形が決まっていて、変えられるのは 4 つの数値だけです。</translation>
    </message>
    <message>
        <source>In RPG Maker a class learns one of the game&apos;s own skills, at a level from 1 to 99.</source>
        <extracomment>app/exchange/writeback/rows/heroes.cpp</extracomment>
        <translation>RPGツクールの職業が習得するのはゲーム内のスキルで、レベルは 1 から 99 です。</translation>
    </message>
    <message>
        <source>In RPG Maker every hero has one of the game&apos;s own classes.</source>
        <extracomment>app/exchange/writeback/rows/heroes.cpp</extracomment>
        <translation>RPGツクールでは、どのアクターもゲーム内の職業を持ちます。</translation>
    </message>
    <message>
        <source>In RPG Maker a hero&apos;s stats come from its class. Edit the class&apos;s curves.</source>
        <extracomment>app/exchange/writeback/rows/heroes.cpp</extracomment>
        <translation>RPGツクールでは、アクターの能力値は職業で決まります。職業の曲線を編集してください。</translation>
    </message>
    <message>
        <source>In RPG Maker a hero&apos;s skills come from its class, or from a trait that grants one.</source>
        <extracomment>app/exchange/writeback/rows/heroes.cpp</extracomment>
        <translation>RPGツクールでは、アクターのスキルは職業か、スキルを与える特徴で決まります。</translation>
    </message>
    <message>
        <source>In RPG Maker a weapon has the first slot, and armour has one of the game&apos;s other slots.</source>
        <extracomment>app/exchange/writeback/rows/heroes.cpp</extracomment>
        <translation>RPGツクールでは、武器は最初のスロット、防具はゲーム内のほかのスロットです。</translation>
    </message>
    <message>
        <source>RPG Maker&apos;s formulas have nothing for “%1”.</source>
        <extracomment>app/exchange/writeback/rows/javascript.cpp</extracomment>
        <translation>RPGツクールの計算式には “%1” に当たるものがありません。</translation>
    </message>
    <message>
        <source>In RPG Maker an enemy has no level, so there the formula gives 0 for one.</source>
        <extracomment>app/exchange/writeback/rows/likeness.cpp</extracomment>
        <translation>RPGツクールの敵キャラにはレベルがないため、敵キャラでは計算式が 0 になります。</translation>
    </message>
    <message>
        <source>RPG Maker also applies the user&apos;s MP cost rate.</source>
        <extracomment>app/exchange/writeback/rows/likeness.cpp</extracomment>
        <translation>RPGツクールでは、使用者の MP 消費率も適用されます。</translation>
    </message>
    <message>
        <source>RPG Maker also applies the user&apos;s TP charge rate.</source>
        <extracomment>app/exchange/writeback/rows/likeness.cpp</extracomment>
        <translation>RPGツクールでは、使用者の TP チャージ率も適用されます。</translation>
    </message>
    <message>
        <source>RPG Maker also applies the target&apos;s debuff rate, and luck.</source>
        <extracomment>app/exchange/writeback/rows/likeness.cpp</extracomment>
        <translation>RPGツクールでは、対象の弱体有効度と運も適用されます。</translation>
    </message>
    <message>
        <source>RPG Maker also applies luck to the chance.</source>
        <extracomment>app/exchange/writeback/rows/likeness.cpp</extracomment>
        <translation>RPGツクールでは、確率に運も適用されます。</translation>
    </message>
    <message>
        <source>RPG Maker also applies the target&apos;s recovery effect and, for an item, the user&apos;s pharmacology.</source>
        <extracomment>app/exchange/writeback/rows/likeness.cpp</extracomment>
        <translation>RPGツクールでは、対象の回復効果率と、アイテムなら使用者の薬の知識も適用されます。</translation>
    </message>
    <message>
        <source>In RPG Maker only a hero can know a skill.</source>
        <extracomment>app/exchange/writeback/rows/likeness.cpp</extracomment>
        <translation>RPGツクールでスキルを覚えられるのはアクターだけです。</translation>
    </message>
    <message>
        <source>RPG Maker gets the nearest place that it has, and never flips an enemy.</source>
        <extracomment>app/exchange/writeback/rows/likeness.cpp</extracomment>
        <translation>RPGツクールでは最も近い位置になり、敵キャラは反転しません。</translation>
    </message>
    <message>
        <source>In RPG Maker only a certain hit ignores the target&apos;s rate for a state.</source>
        <extracomment>app/exchange/writeback/rows/likeness.cpp</extracomment>
        <translation>RPGツクールで対象のステート有効度を無視するのは、必中の場合だけです。</translation>
    </message>
    <message>
        <source>RPG Maker counts the turns of the battle or, in time progress, those of the enemy.</source>
        <extracomment>app/exchange/writeback/rows/likeness.cpp</extracomment>
        <translation>RPGツクールは戦闘ターンを数えます。タイムプログレス戦闘では敵キャラの自ターンです。</translation>
    </message>
    <message>
        <source>RPG Maker decides for itself whether to show the change.</source>
        <extracomment>app/exchange/writeback/rows/likeness.cpp</extracomment>
        <translation>変化を表示するかどうかは RPGツクールが決めます。</translation>
    </message>
    <message>
        <source>In RPG Maker healing raises the fallen if, and only if, it can be aimed at them.</source>
        <extracomment>app/exchange/writeback/rows/likeness.cpp</extracomment>
        <translation>RPGツクールでは、戦闘不能者を対象にできる回復だけが、必ず蘇生もします。</translation>
    </message>
    <message>
        <source>In RPG Maker a common event always runs after the action.</source>
        <extracomment>app/exchange/writeback/rows/likeness.cpp</extracomment>
        <translation>RPGツクールのコモンイベントは、必ず行動の後に実行されます。</translation>
    </message>
    <message>
        <source>In RPG Maker the attack skill with the highest id wins.</source>
        <extracomment>app/exchange/writeback/rows/likeness.cpp</extracomment>
        <translation>RPGツクールでは、ID が最も大きい攻撃スキルが優先されます。</translation>
    </message>
    <message>
        <source>This stands for one of RPG Maker&apos;s own rules, which the game&apos;s data cannot change.</source>
        <extracomment>app/exchange/writeback/rows/list_rewrite.cpp</extracomment>
        <translation>これは RPGツクール自体のルールに当たり、ゲームのデータでは変えられません。</translation>
    </message>
    <message>
        <source>It stays in the game, because what replaces it here cannot be written.</source>
        <extracomment>app/exchange/writeback/rows/list_rewrite.cpp</extracomment>
        <translation>ここで置き換えたものを書き込めないため、ゲームには残ります。</translation>
    </message>
    <message>
        <source>In RPG Maker this does more than it does here.</source>
        <extracomment>app/exchange/writeback/rows/list_rewrite.cpp</extracomment>
        <translation>RPGツクールでは、ここよりも多くの効果があります。</translation>
    </message>
    <message>
        <source>RPG Maker takes a whole number from %1 to %2 here.</source>
        <extracomment>app/exchange/writeback/rows/row_draft.cpp</extracomment>
        <translation>RPGツクールでは、ここは %1 から %2 の整数です。</translation>
    </message>
    <message>
        <source>RPG Maker takes a number from %1 to %2 here.</source>
        <extracomment>app/exchange/writeback/rows/row_draft.cpp</extracomment>
        <translation>RPGツクールでは、ここは %1 から %2 の数です。</translation>
    </message>
    <message>
        <source>The game&apos;s notes stay as they are, because plugins read them.</source>
        <extracomment>app/exchange/writeback/rows/row_draft.cpp</extracomment>
        <translation>ゲームのメモはプラグインが読むため、そのままにします。</translation>
    </message>
    <message>
        <source>Events are not written back. Change them in RPG Maker.</source>
        <extracomment>app/exchange/writeback/rows/row_draft.cpp</extracomment>
        <translation>イベントは書き戻されません。RPGツクールで変更してください。</translation>
    </message>
    <message>
        <source>Pictures, sounds and other looks are not written back.</source>
        <extracomment>app/exchange/writeback/rows/row_draft.cpp</extracomment>
        <translation>画像、音などの見た目は書き戻されません。</translation>
    </message>
    <message>
        <source>RPG Maker has no place for this.</source>
        <extracomment>app/exchange/writeback/rows/row_draft.cpp</extracomment>
        <translation>RPGツクールには、これを入れる場所がありません。</translation>
    </message>
    <message>
        <source>RPG Maker cannot fill in this message. In MV it has to start with the battler&apos;s name.</source>
        <extracomment>app/exchange/writeback/rows/texts.cpp</extracomment>
        <translation>RPGツクールはこのメッセージを組み立てられません。MV ではバトラーの名前で始める必要があります。</translation>
    </message>
    <message>
        <source>RPG Maker does not know the codes in this text.</source>
        <extracomment>app/exchange/writeback/rows/texts.cpp</extracomment>
        <translation>RPGツクールは、この文章のコードを知りません。</translation>
    </message>
    <message>
        <source>The codes in the game&apos;s own text, such as colours, go with it.</source>
        <extracomment>app/exchange/writeback/rows/texts.cpp</extracomment>
        <translation>ゲームの文章にある色などの制御文字も、一緒になくなります。</translation>
    </message>
    <message>
        <source>RPG Maker has no trait that does exactly this. Its traits hold plain numbers, and name its own rows.</source>
        <extracomment>app/exchange/writeback/rows/traits.cpp</extracomment>
        <translation>RPGツクールには、これとまったく同じ特徴がありません。特徴が持てるのは、ただの数値とゲーム内のデータだけです。</translation>
    </message>
    <message>
        <source>In RPG Maker a state lasts for ever, or for a number of turns such as 3 or 3 + randomInt(2).</source>
        <extracomment>app/exchange/writeback/rows/traits.cpp</extracomment>
        <translation>RPGツクールのステートは、永続か、3 や 3 + randomInt(2) のようなターン数で続きます。</translation>
    </message>
    <message>
        <source>RPG Maker decides this itself for the state of death.</source>
        <extracomment>app/exchange/writeback/rows/traits.cpp</extracomment>
        <translation>戦闘不能のステートについては、RPGツクールがこれを決めます。</translation>
    </message>
    <message>
        <source>RPG Maker has room for eight enemies in a troop.</source>
        <extracomment>app/exchange/writeback/rows/troops.cpp</extracomment>
        <translation>RPGツクールの敵グループは 8 体までです。</translation>
    </message>
    <message>
        <source>In RPG Maker a troop&apos;s member is one of the game&apos;s own enemies, with no cell and no shields.</source>
        <extracomment>app/exchange/writeback/rows/troops.cpp</extracomment>
        <translation>RPGツクールの敵グループのメンバーはゲーム内の敵キャラで、セルや守る相手はありません。</translation>
    </message>
    <message>
        <source>Goals are for balancing here. RPG Maker has no use for them.</source>
        <extracomment>app/exchange/writeback/rows/troops.cpp</extracomment>
        <translation>目標はここでのバランス調整用です。RPGツクールでは使いません。</translation>
    </message>
    <message>
        <source>RPG Maker has one MP cost and one TP cost.</source>
        <extracomment>app/exchange/writeback/rows/usables.cpp</extracomment>
        <translation>RPGツクールの消費 MP と消費 TP は 1 つずつです。</translation>
    </message>
    <message>
        <source>In RPG Maker a skill costs its user a whole number of MP or TP.</source>
        <extracomment>app/exchange/writeback/rows/usables.cpp</extracomment>
        <translation>RPGツクールのスキルのコストは、使用者の MP か TP の整数です。</translation>
    </message>
    <message>
        <source>The only tag that RPG Maker has for a skill is one of the game&apos;s skill types.</source>
        <extracomment>app/exchange/writeback/rows/usables.cpp</extracomment>
        <translation>RPGツクールのスキルが持てるタグは、ゲームのスキルタイプ 1 つだけです。</translation>
    </message>
    <message>
        <source>RPG Maker can only keep a skill out of battles, or ask for one of two types of weapon.</source>
        <extracomment>app/exchange/writeback/rows/usables.cpp</extracomment>
        <translation>RPGツクールでできるのは、戦闘で使えなくすることと、2 つまでの武器タイプを求めることだけです。</translation>
    </message>
    <message>
        <source>In RPG Maker a hit that cannot miss or be evaded is a certain one.</source>
        <extracomment>app/exchange/writeback/rows/usables.cpp</extracomment>
        <translation>RPGツクールでは、外れも回避もされない攻撃は必中です。</translation>
    </message>
    <message>
        <source>RPG Maker has no scope that picks exactly these targets.</source>
        <extracomment>app/exchange/writeback/rows/usables.cpp</extracomment>
        <translation>RPGツクールには、これとまったく同じ対象を選ぶ範囲がありません。</translation>
    </message>
    <message>
        <source>In RPG Maker only damage and healing have an element: one of the game&apos;s own, or the user&apos;s.</source>
        <extracomment>app/exchange/writeback/rows/usables.cpp</extracomment>
        <translation>RPGツクールで属性を持つのはダメージと回復だけで、ゲーム内の属性か使用者の属性です。</translation>
    </message>
    <message>
        <source>To RPG Maker, a row with no name is a deleted one.</source>
        <extracomment>app/exchange/writeback/rows/writers.cpp</extracomment>
        <translation>RPGツクールでは、名前のないデータは削除されたものと見なされます。</translation>
    </message>
    <message>
        <source>“%1” holds the game “%2”, but this project is from “%3”.</source>
        <extracomment>app/exchange/writeback/same_game.cpp</extracomment>
        <translation>“%1” にあるゲームは “%2” ですが、このプロジェクトは “%3” のものです。</translation>
    </message>
    <message>
        <source>“%1” does not hold the game that this project is from, although its title fits.</source>
        <extracomment>app/exchange/writeback/same_game.cpp</extracomment>
        <translation>“%1” は、タイトルは同じですが、このプロジェクトの元のゲームではありません。</translation>
    </message>
    <message>
        <source>Nothing was written, because both sides changed the same value.</source>
        <extracomment>app/exchange/writeback/write_back.cpp</extracomment>
        <translation>両方で同じ値が変更されているため、何も書き込みませんでした。</translation>
    </message>
    <message>
        <source>it is a link to a file elsewhere</source>
        <extracomment>app/storage/folder_swap.cpp</extracomment>
        <translation>別の場所にあるファイルへのリンクです</translation>
    </message>
    <message>
        <source>Its script may break it off</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>イベントで中断されることがあります</translation>
    </message>
    <message>
        <source>The formula has a mistake. Mend it first.</source>
        <extracomment>app/exchange/writeback/rows/javascript.cpp</extracomment>
        <translation>計算式に誤りがあります。先に直してください。</translation>
    </message>
    <message>
        <source>In RPG Maker this follows from what is written. Bring in the game&apos;s changes to update it here.</source>
        <extracomment>app/exchange/writeback/side_effects.cpp</extracomment>
        <translation>RPGツクールでは、書き込む値に合わせて変わります。ここで更新するには、ゲームの変更を取り込んでください。</translation>
    </message>
    <message>
        <source>The Godot project has both “%1” and “%2”. Rename or remove one.</source>
        <extracomment>app/exchange/export/export_godot.cpp</extracomment>
        <translation>Godot プロジェクトに「%1」と「%2」の両方があります。どちらかの名前を変えるか、削除してください。</translation>
    </message>
    <message>
        <source>The Godot add-on is missing from %1. Install Battlewright again.</source>
        <extracomment>app/exchange/export/export_godot.cpp</extracomment>
        <translation>%1 に Godot アドオンがありません。Battlewright をインストールし直してください。</translation>
    </message>
    <message>
        <source>%1 is a file. Choose a folder.</source>
        <extracomment>app/exchange/export/export_game.cpp</extracomment>
        <translation>%1 はファイルです。フォルダーを選んでください。</translation>
    </message>
    <message>
        <source>%1 is not empty, and has no project.godot. Choose the folder of a Godot project, or an empty one for a new game.</source>
        <extracomment>app/exchange/export/export_godot.cpp</extracomment>
        <translation>%1 は空ではなく、project.godot もありません。Godot プロジェクトのフォルダーか、新しいゲーム用の空のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>Godot cannot play Ogg Opus. Save this sound as Ogg Vorbis or WAV.</source>
        <extracomment>app/exchange/export/export_godot.cpp</extracomment>
        <translation>Godot は Ogg Opus を再生できません。この音を Ogg Vorbis か WAV で保存してください。</translation>
    </message>
    <message>
        <source>%1 is not empty, and is not an exported game. Choose a new or an empty folder.</source>
        <extracomment>app/exchange/export/export_game.cpp</extracomment>
        <translation>%1 は空ではなく、書き出したゲームでもありません。新しいフォルダーか空のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not the player for that system.</source>
        <extracomment>app/exchange/export/export_game.cpp</extracomment>
        <translation>%1 は壊れているか、そのシステム用のプレイヤーではありません。</translation>
    </message>
    <message>
        <source>%1 is the player of another version of Battlewright. Replace it.</source>
        <extracomment>app/exchange/export/export_game.cpp</extracomment>
        <translation>%1 は別のバージョンの Battlewright のプレイヤーです。置き換えてください。</translation>
    </message>
    <message>
        <source>it lies outside the game&apos;s folder</source>
        <extracomment>app/exchange/export/export_game.cpp</extracomment>
        <translation>ゲームのフォルダーの外にあります</translation>
    </message>
    <message>
        <source>The player for that system is not installed. Copy “%1” from the folder resources/players of Battlewright for Windows into “%2”.</source>
        <extracomment>app/exchange/export/export_game.cpp</extracomment>
        <translation>そのシステム用のプレイヤーがインストールされていません。Windows 版 Battlewright の resources/players フォルダーにある「%1」を「%2」にコピーしてください。</translation>
    </message>
    <message>
        <source>This disk cannot mark the game as a program. On Linux, allow it to run in the file&apos;s properties.</source>
        <extracomment>app/exchange/export/export_game.cpp</extracomment>
        <translation>このディスクではゲームに実行権限を付けられません。Linux では、ファイルのプロパティで実行を許可してください。</translation>
    </message>
    <message>
        <source>Its XML is not well formed</source>
        <extracomment>app/media/svg_resvg.cpp</extracomment>
        <translation>XML の形式が正しくありません</translation>
    </message>
    <message>
        <source>It has no size</source>
        <extracomment>app/media/svg_resvg.cpp</extracomment>
        <translation>サイズがありません</translation>
    </message>
    <message>
        <source>It has over a million elements</source>
        <extracomment>app/media/svg_resvg.cpp</extracomment>
        <translation>要素が 100 万個を超えています</translation>
    </message>
    <message>
        <source>It could not be parsed</source>
        <extracomment>app/media/svg_resvg.cpp</extracomment>
        <translation>解析できませんでした</translation>
    </message>
    <message>
        <source>resvg %1</source>
        <extracomment>app/media/svg_resvg.cpp</extracomment>
        <translation>resvg %1</translation>
    </message>
</context>
<context>
    <name>MoveActions</name>
    <message>
        <source>Move up</source>
        <translation>上へ移動</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下へ移動</translation>
    </message>
    <message>
        <source>Move to the top</source>
        <translation>先頭へ移動</translation>
    </message>
    <message>
        <source>Move to the bottom</source>
        <translation>末尾へ移動</translation>
    </message>
</context>
<context>
    <name>MoveMenu</name>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
</context>
<context>
    <name>NineSlices</name>
    <message>
        <source>Drop an image here</source>
        <translation>ここに画像をドロップ</translation>
    </message>
    <message>
        <source>Drag the lines to just inside the frame. The corners keep their size, and the rest stretches.</source>
        <translation>線を枠のすぐ内側までドラッグします。四隅は大きさを保ち、残りが伸縮します。</translation>
    </message>
    <message>
        <source>Draw one small window, with its frame. It is stretched to the size of each.</source>
        <translation>枠付きの小さなウィンドウを1つ描いてください。各ウィンドウの大きさに伸縮されます。</translation>
    </message>
    <message>
        <source>Import a window image…</source>
        <translation>ウィンドウ画像をインポート…</translation>
    </message>
</context>
<context>
    <name>OpponentsCard</name>
    <message>
        <source>Party</source>
        <translation>パーティ</translation>
    </message>
    <message>
        <source>at level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>The heroes&apos; level</source>
        <translation>アクターのレベル</translation>
    </message>
    <message>
        <source>their own</source>
        <translation>各自</translation>
    </message>
</context>
<context>
    <name>PageHeader</name>
    <message>
        <source>Name it</source>
        <translation>名前を入力</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>一致するものがありません。</translation>
    </message>
    <message>
        <source>No other record names this one yet.</source>
        <translation>このデータを使っているデータはまだありません。</translation>
    </message>
    <message>
        <source>Choose the sprite</source>
        <translation>画像を選択</translation>
    </message>
    <message>
        <source>+ Sprite</source>
        <translation>+ 画像</translation>
    </message>
</context>
<context>
    <name>PartDetails</name>
    <message>
        <source>Duplicate %1</source>
        <translation>%1を複製</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1を削除</translation>
    </message>
</context>
<context>
    <name>PasteButton</name>
    <message>
        <source>Paste %1</source>
        <translation>%1を貼り付け</translation>
    </message>
</context>
<context>
    <name>PhaseBar</name>
    <message>
        <source>Life</source>
        <translation>ライフ</translation>
    </message>
    <message>
        <source>Drag where each phase starts</source>
        <translation>各フェーズの開始位置をドラッグします</translation>
    </message>
    <message>
        <source>It fights one way from start to finish</source>
        <translation>最初から最後まで同じ戦い方です</translation>
    </message>
</context>
<context>
    <name>Picker</name>
    <message>
        <source>Nothing matches.</source>
        <translation>一致するものがありません。</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
</context>
<context>
    <name>PlayerMenuCard</name>
    <message>
        <source>Browse it with the pointer or the arrow keys.</source>
        <translation>マウスか矢印キーで操作できます。</translation>
    </message>
    <message>
        <source>As seen by</source>
        <translation>表示するアクター</translation>
    </message>
    <message>
        <source>Hero</source>
        <translation>アクター</translation>
    </message>
    <message>
        <source>The hero&apos;s level</source>
        <translation>アクターのレベル</translation>
    </message>
    <message>
        <source>own level</source>
        <translation>各自のLv</translation>
    </message>
</context>
<context>
    <name>PreviewBattler</name>
    <message>
        <source>%1&apos;s stats</source>
        <translation>%1の能力値</translation>
    </message>
    <message>
        <source>Shows or hides its stats.</source>
        <translation>能力値の表示を切り替えます。</translation>
    </message>
    <message>
        <source>%1&apos;s %2</source>
        <translation>%1の%2</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1を削除</translation>
    </message>
    <message>
        <source>Removes this state.</source>
        <translation>このステートを解除します。</translation>
    </message>
    <message>
        <source>Give %1 a state</source>
        <translation>%1にステートを付加</translation>
    </message>
    <message>
        <source>No state matches. States are made under States, in the side bar.</source>
        <translation>一致するステートがありません。サイドバーの「ステート」で作成します。</translation>
    </message>
</context>
<context>
    <name>PreviewBattlers</name>
    <message>
        <source>Type points, or a share such as 10%; + gives a state. Tweaks belong to this battle and never change the project.</source>
        <translation>数値か 10% のような割合を入力します。+ でステートを付加します。一時変更はこの戦闘だけのもので、プロジェクトは変わりません。</translation>
    </message>
</context>
<context>
    <name>PreviewChances</name>
    <message>
        <source>Chance to win</source>
        <translation>勝てる確率</translation>
    </message>
    <message>
        <source>%1% to win</source>
        <translation>勝率 %1%</translation>
    </message>
    <message>
        <source>Go to where the fight turned</source>
        <translation>戦況が変わった場面へ移動</translation>
    </message>
    <message>
        <source>The fight turned here, %1. %2</source>
        <translation>ここで戦況が変わりました（%1）。%2</translation>
    </message>
</context>
<context>
    <name>PreviewControls</name>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Plays one action and pauses. A bot chooses if a menu is open.</source>
        <translation>1行動だけ進めて一時停止します。メニューが開いていればボットが選びます。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>1行動</translation>
    </message>
    <message>
        <source>Starts again with the same seed.</source>
        <translation>同じシードで最初からやり直します。</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>最初から</translation>
    </message>
    <message>
        <source>Lets the sensible bot play the heroes.</source>
        <translation>中級者ボットにアクターを操作させます。</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>オート</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Unmute</source>
        <translation>ミュート解除</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>ミュート</translation>
    </message>
</context>
<context>
    <name>PreviewDetails</name>
    <message>
        <source>Log</source>
        <translation>ログ</translation>
    </message>
    <message>
        <source>Battlers</source>
        <translation>バトラー</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>変数</translation>
    </message>
    <message>
        <source>Why not</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Saves the choices made in this battle or on this route to a file, or plays such a file.</source>
        <translation>この戦闘やルートでの選択をファイルに保存するか、そのファイルを再生します。</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>リプレイ</translation>
    </message>
    <message>
        <source>Open a replay…</source>
        <translation>リプレイを開く…</translation>
    </message>
    <message>
        <source>Save this journey as a replay…</source>
        <translation>この旅をリプレイとして保存…</translation>
    </message>
    <message>
        <source>Save this battle as a replay…</source>
        <translation>この戦闘をリプレイとして保存…</translation>
    </message>
    <message>
        <source>Give the room back to the stage</source>
        <translation>ステージの広さを戻す</translation>
    </message>
    <message>
        <source>Make more room for this panel</source>
        <translation>このパネルを広げる</translation>
    </message>
    <message>
        <source>Walk into a fight to look into it.</source>
        <translation>戦闘に入ると、その内容を確認できます。</translation>
    </message>
    <message>
        <source>Select a troop to look into its battle.</source>
        <translation>敵グループを選ぶと、その戦闘を確認できます。</translation>
    </message>
</context>
<context>
    <name>PreviewHint</name>
    <message>
        <source>The expert&apos;s choice shows here while a hero&apos;s menu is open.</source>
        <translation>アクターのメニューが開いている間、上級者の選択がここに表示されます。</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>%1: the chance to win after each choice, in %2 battles each.</source>
        <translation>%1: 各選択のあとの勝率です（それぞれ %2 戦）。</translation>
    </message>
    <message>
        <source>The expert&apos;s choice</source>
        <translation>上級者の選択</translation>
    </message>
</context>
<context>
    <name>PreviewLog</name>
    <message>
        <source>Up and Down pick a line, and Enter opens it.</source>
        <translation>上下キーで行を選び、Enter で開きます。</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>ログ</translation>
    </message>
</context>
<context>
    <name>PreviewLogLine</name>
    <message>
        <source>Show fewer</source>
        <translation>表示を減らす</translation>
    </message>
    <message>
        <source>Show %1 with no effect</source>
        <translation>影響のない %1 件を表示</translation>
    </message>
    <message>
        <source>Rewind to here</source>
        <translation>ここまで巻き戻す</translation>
    </message>
</context>
<context>
    <name>PreviewPane</name>
    <message>
        <source>Stage</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>Nothing to show yet.</source>
        <translation>表示するものがまだありません。</translation>
    </message>
    <message>
        <source>Add a troop, and it is fought here.</source>
        <translation>敵グループを追加すると、ここで戦えます。</translation>
    </message>
    <message>
        <source>Back to the fight</source>
        <translation>戦闘に戻る</translation>
    </message>
    <message>
        <source>Showing “%1” on its own. The fight is kept.</source>
        <translation>「%1」を単独で表示中。戦闘は保持されています。</translation>
    </message>
    <message>
        <source>Try the fight again</source>
        <translation>戦闘をやり直す</translation>
    </message>
    <message>
        <source>Go on from the last rest</source>
        <translation>最後の休憩地点から続ける</translation>
    </message>
</context>
<context>
    <name>PreviewSetup</name>
    <message>
        <source>Party</source>
        <translation>パーティ</translation>
    </message>
    <message>
        <source>The party that fights in this test.</source>
        <translation>このテストで戦うパーティです。</translation>
    </message>
    <message>
        <source>Turn system</source>
        <translation>ターン方式</translation>
    </message>
    <message>
        <source>The turn system for this test. The rules stay as they are.</source>
        <translation>このテストのターン方式です。ルールは変わりません。</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>The language that the game is shown in.</source>
        <translation>ゲームを表示する言語です。</translation>
    </message>
    <message>
        <source>·  seed</source>
        <translation>·  シード</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
</context>
<context>
    <name>PreviewTimeline</name>
    <message>
        <source>Left and Right move by an action, Page Up and Page Down by a turn. Space plays on.</source>
        <translation>左右キーで1行動、Page Up と Page Down で1ターン移動します。Space で再生します。</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Click where to go, or press F6 and walk with the arrows</source>
        <translation>行き先をクリック、または F6 と矢印キー</translation>
    </message>
    <message>
        <source>Resume replays your choices</source>
        <translation>再開すると選択を再生します</translation>
    </message>
    <message>
        <source>Replaying recorded choices</source>
        <translation>記録された選択を再生中</translation>
    </message>
    <message>
        <source>Arrows choose · Enter confirms · Esc goes back · I inspects · R runs away</source>
        <translation>矢印 選択 · Enter 決定 · Esc 戻る · I 調べる · R 逃げる</translation>
    </message>
    <message>
        <source>Arrows step · Page keys turn · Space plays</source>
        <translation>矢印 1行動 · Page キー 1ターン · Space 再生</translation>
    </message>
    <message>
        <source>Drag to rewind · F6 plays with the keys</source>
        <translation>ドラッグで巻き戻し · F6 でキー操作</translation>
    </message>
    <message>
        <source>Forgets the choices and tweaks recorded after this point, and plays on.</source>
        <translation>これ以降に記録された選択と一時変更を破棄して続けます。</translation>
    </message>
    <message>
        <source>Choose afresh</source>
        <translation>選び直す</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
</context>
<context>
    <name>PreviewVariables</name>
    <message>
        <source>This battle uses no variables. Those that its events, skills and formulas name are listed here.</source>
        <translation>この戦闘は変数を使いません。イベント・スキル・計算式で使う変数がここに並びます。</translation>
    </message>
    <message>
        <source>+ Another variable</source>
        <translation>+ ほかの変数</translation>
    </message>
    <message>
        <source>There is no other. Variables are made under Variables, in the side bar.</source>
        <translation>ほかにはありません。サイドバーの「変数」で作成します。</translation>
    </message>
</context>
<context>
    <name>PreviewWhyNot</name>
    <message>
        <source>Events</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>This troop has no events. Add them on its page, under Events.</source>
        <translation>この敵グループにイベントはありません。そのページの「イベント」で追加します。</translation>
    </message>
    <message>
        <source>%1&apos;s dimmed commands</source>
        <translation>%1の使えないコマンド</translation>
    </message>
    <message>
        <source>Dimmed commands</source>
        <translation>使えないコマンド</translation>
    </message>
    <message>
        <source>None: every command can be used.</source>
        <translation>ありません。すべてのコマンドを使えます。</translation>
    </message>
    <message>
        <source>They are listed while a hero&apos;s menu is open.</source>
        <translation>アクターのメニューが開いている間に表示されます。</translation>
    </message>
    <message>
        <source>For an enemy&apos;s choice, with its rules and their odds, open its action in the log.</source>
        <translation>敵キャラの選択（ルールと確率）は、ログでその行動を開くと見られます。</translation>
    </message>
</context>
<context>
    <name>ProblemView</name>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
</context>
<context>
    <name>ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Hide problems</source>
        <translation>問題を隠す</translation>
    </message>
    <message>
        <source>None. The project is ready to export.</source>
        <translation>ありません。プロジェクトを書き出せます。</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>Mend the errors first. Click one to go to its field.</source>
        <translation>先にエラーを直してください。クリックするとその項目へ移動します。</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>書き出しませんでした</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>%1 points</source>
        <translation>%1 ポイント</translation>
    </message>
    <message>
        <source>%1 turns</source>
        <translation>%1 ターン</translation>
    </message>
    <message>
        <source>No change since the edit</source>
        <translation>編集による変化なし</translation>
    </message>
    <message>
        <source>%1 since the edit</source>
        <translation>編集で %1</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>ターン %1</translation>
    </message>
    <message>
        <source>Turns %1–%2</source>
        <translation>ターン %1～%2</translation>
    </message>
    <message>
        <source>%1: %2 won, %3 not</source>
        <translation>%1: 勝利 %2、それ以外 %3</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>初心者</translation>
    </message>
    <message>
        <source>Sensible</source>
        <translation>中級者</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>上級者</translation>
    </message>
    <message>
        <source>%1 won of %2. The true rate is from %3% to %4%, 19 times in 20.</source>
        <translation>%2 戦中 %1 勝。真の勝率は、20回中19回は %3%～%4% の範囲です。</translation>
    </message>
    <message>
        <source>%1 · goal %2</source>
        <translation>%1 · 目標 %2</translation>
    </message>
    <message>
        <source>%1 battles</source>
        <translation>%1 戦</translation>
    </message>
    <message>
        <source>The true rate is from %1% to %2%, 19 times in 20.</source>
        <translation>真の勝率は、20回中19回は %1%～%2% の範囲です。</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>勝率</translation>
    </message>
    <message>
        <source>%1 life left</source>
        <translation>残りライフ %1</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>勝率</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>ターン</translation>
    </message>
    <message>
        <source>Life left</source>
        <translation>残りライフ</translation>
    </message>
    <message>
        <source>Plays like a first attempt</source>
        <translation>初見のようにプレイします</translation>
    </message>
    <message>
        <source>Heals, revives and strikes at weaknesses</source>
        <translation>回復・蘇生し、弱点を突きます</translation>
    </message>
    <message>
        <source>Searches for the fight&apos;s trick; slow</source>
        <translation>攻略法を探索します（低速）</translation>
    </message>
    <message>
        <source>Always attacks the first enemy</source>
        <translation>常に先頭の敵キャラを攻撃します</translation>
    </message>
    <message>
        <source>Does anything that is allowed</source>
        <translation>可能な行動をでたらめに選びます</translation>
    </message>
    <message>
        <source>Follows its AI rules</source>
        <translation>自身の AI ルールに従います</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>ファイルを置き換えますか？</translation>
    </message>
    <message>
        <source>%1 already exists. Do you want to replace it?</source>
        <translation>%1 はすでに存在します。置き換えますか？</translation>
    </message>
    <message>
        <source>Phase %1</source>
        <translation>フェーズ %1</translation>
    </message>
    <message>
        <source>New %1</source>
        <translation>新しい%1</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 のコピー</translation>
    </message>
    <message>
        <source>1 own turn</source>
        <translation>1 自ターン</translation>
    </message>
    <message>
        <source>1 battle turn</source>
        <translation>1 戦闘ターン</translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s)</source>
        <translation>
            <numerusform>%n フレーム</numerusform>
        </translation>
    </message>
    <message>
        <source>Until its next turn</source>
        <translation>次の自ターンまで</translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s)</source>
        <translation>
            <numerusform>%n レイヤー</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n widget(s)</source>
        <translation>
            <numerusform>ウィジェット%n個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n skill(s)</source>
        <translation>
            <numerusform>スキル%n件</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, level %2</source>
        <translation>%1、レベル %2</translation>
    </message>
    <message numerus="yes">
        <source>%n set(s) of rules</source>
        <translation>
            <numerusform>ルール%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) of equipment</source>
        <translation>
            <numerusform>装備%n件</numerusform>
        </translation>
    </message>
    <message>
        <source>novice</source>
        <translation>初心者</translation>
    </message>
    <message>
        <source>sensible</source>
        <translation>中級者</translation>
    </message>
    <message>
        <source>expert</source>
        <translation>上級者</translation>
    </message>
    <message>
        <source>first-attack</source>
        <translation>先頭攻撃</translation>
    </message>
    <message>
        <source>random</source>
        <translation>ランダム</translation>
    </message>
    <message>
        <source>%1 at level %2</source>
        <translation>%1（レベル %2）</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>%1 · “%2”</source>
        <translation>%1 ·「%2」</translation>
    </message>
    <message>
        <source>Named in “%1”</source>
        <translation>「%1」で使われています</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>空になります</translation>
    </message>
    <message>
        <source>Becomes “%1”</source>
        <translation>「%1」になります</translation>
    </message>
    <message>
        <source>Becomes “Nothing”</source>
        <translation>「なし」になります</translation>
    </message>
    <message>
        <source>Needs another choice in place of “%1”</source>
        <translation>「%1」の代わりを選ぶ必要があります</translation>
    </message>
    <message>
        <source>Removes “%1”</source>
        <translation>「%1」を削除します</translation>
    </message>
    <message>
        <source>%1, and keeps the steps under “else”</source>
        <translation>%1（「それ以外」のステップは残ります）</translation>
    </message>
    <message>
        <source>%1, so it costs less</source>
        <translation>%1（コストが下がります）</translation>
    </message>
    <message>
        <source>%1, which leaves none</source>
        <translation>%1（1つも残りません）</translation>
    </message>
    <message>
        <source>Tested in “%1”</source>
        <translation>「%1」で判定されています</translation>
    </message>
    <message>
        <source>Will have an error: %1</source>
        <translation>エラーになります: %1</translation>
    </message>
    <message>
        <source>Stops being a variant, and keeps its values</source>
        <translation>派生ではなくなり、値はそのまま残ります</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>タグ</translation>
    </message>
    <message>
        <source>With problems</source>
        <translation>問題あり</translation>
    </message>
    <message>
        <source>Unused</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>派生</translation>
    </message>
    <message>
        <source>The user</source>
        <translation>使用者</translation>
    </message>
    <message>
        <source>The target</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>The variables</source>
        <translation>変数</translation>
    </message>
    <message>
        <source>Whoever added the state</source>
        <translation>ステートを付加した者</translation>
    </message>
    <message>
        <source>No battler</source>
        <translation>バトラーなし</translation>
    </message>
    <message>
        <source>A hero by name</source>
        <translation>名前で指定したアクター</translation>
    </message>
    <message>
        <source>An enemy by name</source>
        <translation>名前で指定した敵キャラ</translation>
    </message>
    <message>
        <source>How many of a group stand</source>
        <translation>グループの生存者数</translation>
    </message>
    <message>
        <source>How many of a group have fallen</source>
        <translation>グループの戦闘不能者数</translation>
    </message>
    <message>
        <source>A group&apos;s highest stat</source>
        <translation>グループで最高の能力値</translation>
    </message>
    <message>
        <source>A group&apos;s mean stat</source>
        <translation>グループの平均能力値</translation>
    </message>
    <message>
        <source>Cells between two battlers</source>
        <translation>2人のバトラー間のマス数</translation>
    </message>
    <message>
        <source>The battle turn</source>
        <translation>戦闘ターン</translation>
    </message>
    <message>
        <source>The clock, in frames</source>
        <translation>経過時間（フレーム）</translation>
    </message>
    <message>
        <source>The clock</source>
        <translation>経過時間</translation>
    </message>
    <message>
        <source>The party&apos;s</source>
        <translation>パーティの所持分</translation>
    </message>
    <message>
        <source>How many the party has</source>
        <translation>パーティの所持数</translation>
    </message>
    <message>
        <source>Failed tries so far</source>
        <translation>これまでの失敗回数</translation>
    </message>
    <message>
        <source>From 0 up to 1</source>
        <translation>0 以上 1 未満</translation>
    </message>
    <message>
        <source>From 0 to n − 1</source>
        <translation>0 から n − 1</translation>
    </message>
    <message>
        <source>The amount so far</source>
        <translation>ここまでの値</translation>
    </message>
    <message>
        <source>The hit&apos;s amount</source>
        <translation>ヒットの量</translation>
    </message>
    <message>
        <source>The target&apos;s rate for the element</source>
        <translation>対象の属性有効度</translation>
    </message>
    <message>
        <source>The skill&apos;s</source>
        <translation>スキルのもの</translation>
    </message>
    <message>
        <source>Of this state</source>
        <translation>このステートの値</translation>
    </message>
    <message>
        <source>Its own turns so far</source>
        <translation>これまでの自ターン数</translation>
    </message>
    <message>
        <source>In the line or the troop</source>
        <translation>隊列や敵グループ内の順番</translation>
    </message>
    <message>
        <source>Its life, from 0 to 1</source>
        <translation>ライフ（0～1）</translation>
    </message>
    <message>
        <source>Of a state on it</source>
        <translation>付加されたステートの値</translation>
    </message>
    <message>
        <source>A stat&apos;s buff stage</source>
        <translation>能力値の強化段階</translation>
    </message>
    <message>
        <source>Its rate for an element</source>
        <translation>属性有効度</translation>
    </message>
    <message>
        <source>Whether it has a skill</source>
        <translation>スキルを持っているか</translation>
    </message>
    <message>
        <source>On a field</source>
        <translation>フィールド戦</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>算術</translation>
    </message>
    <message>
        <source>Its most %1</source>
        <translation>%1の最大値</translation>
    </message>
    <message>
        <source>Its %1, from 0 to 1</source>
        <translation>%1（0～1）</translation>
    </message>
    <message>
        <source>%1 {trigger}, run {span}</source>
        <translation>%1: {trigger} 実行: {span}</translation>
    </message>
    <message>
        <source>step %1 · %2 fight</source>
        <translation>%1 歩 · %2 戦</translation>
    </message>
    <message>
        <source>step %1 · %2 fights</source>
        <translation>%1 歩 · %2 戦</translation>
    </message>
    <message>
        <source>This is the last good route, until the errors are mended.</source>
        <translation>エラーが直るまで、最後に正常だったルートを表示します。</translation>
    </message>
    <message>
        <source>There is no route to walk until the errors are mended.</source>
        <translation>エラーが直るまで、歩けるルートはありません。</translation>
    </message>
    <message>
        <source>This is the last good battle, until the errors are mended.</source>
        <translation>エラーが直るまで、最後に正常だった戦闘を表示します。</translation>
    </message>
    <message>
        <source>The party waits here until this troop&apos;s errors are mended.</source>
        <translation>この敵グループのエラーが直るまで、パーティはここで待ちます。</translation>
    </message>
    <message>
        <source>An edit changed an earlier fight, so the sensible bot finished it.</source>
        <translation>編集で以前の戦闘が変わったため、中級者ボットが最後まで進めました。</translation>
    </message>
    <message>
        <source>An edit changed %1 earlier fights, so the sensible bot finished them.</source>
        <translation>編集で以前の %1 戦が変わったため、中級者ボットが最後まで進めました。</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>ほか %1 件。</translation>
    </message>
    <message>
        <source>There is no battle to show until the errors are mended.</source>
        <translation>エラーが直るまで、表示できる戦闘はありません。</translation>
    </message>
    <message>
        <source>The replay stopped here. Choose again, or undo the edit.
%1</source>
        <translation>リプレイはここで止まりました。選び直すか、編集を元に戻してください。
%1</translation>
    </message>
    <message>
        <source>Add the first person whom the player commands. Give them a name and stats, then put them in a party.</source>
        <translation>プレイヤーが操作する最初の人物を追加しましょう。名前と能力値を決めたら、パーティに入れます。</translation>
    </message>
    <message>
        <source>Add a class, such as Knight, when heroes should gain stats and skills with their level. Then choose it on a hero&apos;s page.</source>
        <translation>レベルで能力値やスキルを得るようにするには、「騎士」などの職業を追加し、アクターのページで選びます。</translation>
    </message>
    <message>
        <source>Every battle needs a party to fight it. Add one: it starts with your first hero.</source>
        <translation>戦闘にはパーティが必要です。追加すると、最初のアクターが入った状態で始まります。</translation>
    </message>
    <message>
        <source>Add something to fight, such as a slime. It can attack at once, so start with its name and stats.</source>
        <translation>スライムなど、戦う相手を追加しましょう。すぐに攻撃できるので、まず名前と能力値を決めます。</translation>
    </message>
    <message>
        <source>Add a plain attack first, and choose it in the rules. A new skill already damages one foe.</source>
        <translation>まず通常攻撃を追加し、ルールで選びます。新しいスキルは最初から相手1体にダメージを与えます。</translation>
    </message>
    <message>
        <source>Heroes can attack, guard and escape without one. Add a menu to offer skills and items too, and choose it in the rules.</source>
        <translation>メニューがなくても攻撃・防御・逃走はできます。スキルやアイテムも使うには、メニューを追加してルールで選びます。</translation>
    </message>
    <message>
        <source>Add a potion first: a new item already heals one ally. Then put some in a party&apos;s inventory.</source>
        <translation>まずポーションを追加しましょう。新しいアイテムは最初から味方1人を回復します。そのあとパーティの所持品に入れます。</translation>
    </message>
    <message>
        <source>Add a weapon, such as a sword that raises a stat. Then give it to a hero.</source>
        <translation>能力値を上げる剣などの武器を追加し、アクターに持たせます。</translation>
    </message>
    <message>
        <source>Add a passing condition, such as Poison. Then give a skill the step “Add a state” to inflict it.</source>
        <translation>「毒」などの一時的な状態を追加し、スキルに「ステートの付加」ステップを加えます。</translation>
    </message>
    <message>
        <source>Add one, such as Fire, for fights on a field. It starts by hurting whoever enters; then paint it on a troop&apos;s field.</source>
        <translation>フィールド戦闘用に「炎」などを追加します。最初は入った者にダメージを与えます。敵グループのフィールドに塗って使います。</translation>
    </message>
    <message>
        <source>A troop is one fight. Add one: it starts with your first enemy, and plays in the preview at once.</source>
        <translation>敵グループは1つの戦闘です。追加すると最初の敵キャラが入り、すぐプレビューで戦えます。</translation>
    </message>
    <message>
        <source>Add a small map, to see how the party lasts through several fights in a row. It starts with your first two troops on it.</source>
        <translation>小さなマップを追加すると、パーティが連戦にどれだけ耐えるかを確認できます。最初の2つの敵グループが置かれた状態で始まります。</translation>
    </message>
    <message>
        <source>The game has one language. Add another and type its name, such as Polish, to translate every text here or send them to a translator.</source>
        <translation>ゲームの言語は1つです。言語を追加して「Polish」などの名前を入力すると、すべてのテキストをここで翻訳したり、翻訳者に送ったりできます。</translation>
    </message>
    <message>
        <source>Add one when several troops or skills need the same steps, such as a line that opens every boss fight.</source>
        <translation>ボス戦の冒頭のセリフなど、複数の敵グループやスキルで同じステップが必要なときに追加します。</translation>
    </message>
    <message>
        <source>Simulations already have stock bots. Add your own to test one way of playing, such as never healing.</source>
        <translation>シミュレーションには標準のボットがあります。「回復しない」など特定の戦い方を試すには、自分で追加します。</translation>
    </message>
    <message>
        <source>Every battle needs rules. Add a set, then choose its turn system, its life pool and its plain attack.</source>
        <translation>戦闘にはルールが必要です。追加して、ターン方式、ライフのリソース、通常攻撃を選びます。</translation>
    </message>
    <message>
        <source>Add a number that every battler has, such as Attack. Formulas can then use it.</source>
        <translation>「攻撃力」など、全バトラーが持つ数値を追加します。計算式で使えるようになります。</translation>
    </message>
    <message>
        <source>Add a pool for life first, such as HP, and choose it in the rules. Others can pay for skills.</source>
        <translation>まず HP などライフ用のリソースを追加し、ルールで選びます。ほかのリソースはスキルのコストに使えます。</translation>
    </message>
    <message>
        <source>Add a kind of damage, such as Fire. Then give it to a skill, and make an enemy weak to it.</source>
        <translation>「炎」などダメージの種類を追加します。スキルに設定し、敵キャラの弱点にします。</translation>
    </message>
    <message>
        <source>Add one when a fight has to remember something, such as whether the boss has spoken. Steps set it, and conditions test it.</source>
        <translation>ボスがもう話したかなど、戦闘で何かを覚えておくときに追加します。ステップで設定し、条件で判定します。</translation>
    </message>
    <message>
        <source>Battles use the standard layout. Add a screen to move its menus and gauges: it starts as a copy of that.</source>
        <translation>戦闘は標準のレイアウトを使います。メニューやゲージを動かすには画面を追加します。標準のコピーから始まります。</translation>
    </message>
    <message>
        <source>Battles use the standard windows and text. Add a skin to change their look: it starts as a copy of that.</source>
        <translation>戦闘は標準のウィンドウと文字を使います。見た目を変えるにはスキンを追加します。標準のコピーから始まります。</translation>
    </message>
    <message>
        <source>Add a place to fight in. It starts as a sky and ground; then choose it on a troop&apos;s page.</source>
        <translation>戦う場所を追加します。空と地面から始まります。敵グループのページで選んで使います。</translation>
    </message>
    <message>
        <source>Add one to act out a skill, such as running up and striking. Then choose it on the skill&apos;s page.</source>
        <translation>駆け寄って斬るなど、スキルの演出を追加し、スキルのページで選びます。</translation>
    </message>
    <message>
        <source>Add an effect, such as sparks for a hit. It starts as a burst of particles, which a skill&apos;s step can play.</source>
        <translation>ヒット時の火花などのエフェクトを追加します。はじけるパーティクルから始まり、スキルのステップで再生できます。</translation>
    </message>
    <message>
        <source>Import a picture of an enemy or a hero first. Sounds and fonts come in the same way, and you can drop files on this window.</source>
        <translation>まず敵キャラかアクターの絵をインポートします。音声やフォントも同じ方法で取り込め、このウィンドウへのドロップもできます。</translation>
    </message>
    <message>
        <source>Add the settings to give the game a title, and to change its stage and its words.</source>
        <translation>設定を追加すると、ゲームのタイトル、ステージ、用語を変更できます。</translation>
    </message>
    <message>
        <source>A party is made of heroes, and there are none yet. Add a hero first.</source>
        <translation>パーティはアクターで構成されますが、まだいません。先にアクターを追加してください。</translation>
    </message>
    <message>
        <source>A troop is made of enemies, and there are none yet. Add an enemy first.</source>
        <translation>敵グループは敵キャラで構成されますが、まだいません。先に敵キャラを追加してください。</translation>
    </message>
    <message>
        <source>A route leads past troops of enemies. Add an enemy first.</source>
        <translation>ルートには敵グループが必要です。先に敵キャラを追加してください。</translation>
    </message>
    <message>
        <source>A route leads past troops, and there are none yet. Add a troop first.</source>
        <translation>ルートには敵グループが必要ですが、まだありません。先に敵グループを追加してください。</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Standard, tall</source>
        <translation>標準（縦長）</translation>
    </message>
    <message>
        <source>Standard look</source>
        <translation>標準の見た目</translation>
    </message>
    <message>
        <source>A skin and two screens, as a new project has them</source>
        <translation>新規プロジェクトと同じスキンと2つの画面</translation>
    </message>
    <message>
        <source>16-bit look</source>
        <translation>16ビット風の見た目</translation>
    </message>
    <message>
        <source>Pixel windows, a bitmap font and a cursor</source>
        <translation>ドット絵のウィンドウ、ビットマップフォント、カーソル</translation>
    </message>
    <message>
        <source>Portraits look</source>
        <translation>ポートレート風の見た目</translation>
    </message>
    <message>
        <source>A front view with large faces in gilt frames</source>
        <translation>金縁の大きな顔が並ぶフロントビュー</translation>
    </message>
    <message>
        <source>The look was not added</source>
        <translation>見た目を追加できませんでした</translation>
    </message>
    <message>
        <source>Add the %1</source>
        <translation>%1を追加</translation>
    </message>
    <message>
        <source>A heavy blow to one foe.</source>
        <translation>相手1体に強烈な一撃を与える。</translation>
    </message>
    <message>
        <source>Heavy blow</source>
        <translation>強打</translation>
    </message>
    <message>
        <source>Restores a third of an ally&apos;s life.</source>
        <translation>味方1人のライフを3分の1回復する。</translation>
    </message>
    <message>
        <source>Healing touch</source>
        <translation>癒しの手</translation>
    </message>
    <message>
        <source>Tonic</source>
        <translation>強壮薬</translation>
    </message>
    <message>
        <source>Wasting</source>
        <translation>衰弱</translation>
    </message>
    <message>
        <source>Mending</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Stunned</source>
        <translation>スタン</translation>
    </message>
    <message>
        <source>Blighted</source>
        <translation>疫病</translation>
    </message>
    <message>
        <source>May make one foe waste away for three turns.</source>
        <translation>相手1体を3ターンの間衰弱させることがある。</translation>
    </message>
    <message>
        <source>Blight</source>
        <translation>疫病の風</translation>
    </message>
    <message>
        <source>Strikes every foe.</source>
        <translation>相手全体を攻撃する。</translation>
    </message>
    <message>
        <source>Rampage</source>
        <translation>大暴れ</translation>
    </message>
    <message>
        <source>Enraged</source>
        <translation>激怒</translation>
    </message>
    <message>
        <source>Now you have made me angry.</source>
        <translation>よくも怒らせたな。</translation>
    </message>
    <message>
        <source>New boss</source>
        <translation>新しいボス</translation>
    </message>
    <message>
        <source>Attack skill</source>
        <translation>攻撃スキル</translation>
    </message>
    <message>
        <source>Half as hard again as the plain attack</source>
        <translation>通常攻撃の1.5倍の威力</translation>
    </message>
    <message>
        <source>Healing skill</source>
        <translation>回復スキル</translation>
    </message>
    <message>
        <source>Restores a third of an ally&apos;s life</source>
        <translation>味方1人のライフを3分の1回復</translation>
    </message>
    <message>
        <source>Status skill</source>
        <translation>状態異常スキル</translation>
    </message>
    <message>
        <source>Comes with a new state that wears life down</source>
        <translation>ライフを削る新しいステート付き</translation>
    </message>
    <message>
        <source>Healing item</source>
        <translation>回復アイテム</translation>
    </message>
    <message>
        <source>Wasting state</source>
        <translation>継続ダメージのステート</translation>
    </message>
    <message>
        <source>Takes a twelfth of the holder&apos;s life each turn</source>
        <translation>毎ターン、ライフの12分の1を奪います</translation>
    </message>
    <message>
        <source>Mending state</source>
        <translation>継続回復のステート</translation>
    </message>
    <message>
        <source>Restores a twelfth of the holder&apos;s life each turn</source>
        <translation>毎ターン、ライフの12分の1を回復します</translation>
    </message>
    <message>
        <source>Stunning state</source>
        <translation>スタンのステート</translation>
    </message>
    <message>
        <source>The holder loses its next turn</source>
        <translation>次のターンに行動できません</translation>
    </message>
    <message>
        <source>Two-phase boss</source>
        <translation>2段階のボス</translation>
    </message>
    <message>
        <source>Rages at half life, with a skill of its own</source>
        <translation>ライフ半分で激怒し、専用スキルを使います</translation>
    </message>
    <message>
        <source>Ready-made</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>Boss bar</source>
        <translation>ボスのゲージ</translation>
    </message>
    <message>
        <source>The strongest enemy&apos;s name, states and life</source>
        <translation>最も強い敵キャラの名前、ステート、ライフ</translation>
    </message>
    <message>
        <source>Party panels in a row</source>
        <translation>横並びのパーティパネル</translation>
    </message>
    <message>
        <source>A window for each hero, with a face, side by side</source>
        <translation>顔付きのウィンドウをアクターごとに横に並べます</translation>
    </message>
    <message>
        <source>Bars over enemies</source>
        <translation>敵キャラの頭上のゲージ</translation>
    </message>
    <message>
        <source>A small life gauge and states over each enemy</source>
        <translation>各敵キャラの上に小さなライフゲージとステート</translation>
    </message>
    <message>
        <source>Command grid</source>
        <translation>格子状のコマンド</translation>
    </message>
    <message>
        <source>The commands in two columns</source>
        <translation>コマンドを2列に並べます</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>白紙</translation>
    </message>
    <message>
        <source>One hero and one enemy</source>
        <translation>アクター1人と敵キャラ1体</translation>
    </message>
    <message>
        <source>won or broken off</source>
        <translation>勝利または中断</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>（なし）</translation>
    </message>
    <message>
        <source>It will be added.</source>
        <translation>追加されます。</translation>
    </message>
    <message>
        <source>It will be removed.</source>
        <translation>削除されます。</translation>
    </message>
    <message>
        <source>It will be changed.</source>
        <translation>変更されます。</translation>
    </message>
    <message>
        <source>Changed on both sides</source>
        <translation>両方で変更</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>変更点</translation>
    </message>
    <message>
        <source>Not exactly the same in RPG Maker</source>
        <translation>RPGツクールでは少し異なるもの</translation>
    </message>
    <message>
        <source>Before traits and buffs</source>
        <translation>特徴と強化の適用前</translation>
    </message>
    <message>
        <source>Equipment that nobody wears</source>
        <translation>誰も装備していない装備</translation>
    </message>
</context>
<context>
    <name>ReasonList</name>
    <message>
        <source>Shows the field</source>
        <translation>その項目を表示します</translation>
    </message>
</context>
<context>
    <name>RecentRow</name>
    <message>
        <source>Take off this list. The file stays.</source>
        <translation>この一覧から外します。ファイルは残ります。</translation>
    </message>
</context>
<context>
    <name>RecordFilterBar</name>
    <message>
        <source>Filter by tag, or to the unused or faulty</source>
        <translation>タグ、未使用、問題ありで絞り込む</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>すべて表示</translation>
    </message>
</context>
<context>
    <name>RecordLink</name>
    <message>
        <source>Go to %1</source>
        <translation>%1 へ移動</translation>
    </message>
</context>
<context>
    <name>RecordPane</name>
    <message>
        <source>Nothing matches. Esc clears the filter.</source>
        <translation>一致するものがありません。Esc で絞り込みを解除します。</translation>
    </message>
    <message>
        <source>None yet. Make the first with + New, below.</source>
        <translation>まだありません。下の「+ 新規」で作成します。</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>%1 件選択中</translation>
    </message>
    <message>
        <source>+ New</source>
        <translation>+ 新規</translation>
    </message>
</context>
<context>
    <name>RecordPicker</name>
    <message>
        <source>And %1 more. Type to find them.</source>
        <translation>ほか %1 件。入力して探せます。</translation>
    </message>
</context>
<context>
    <name>RecordRow</name>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>エラー %n 件</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RemovalPrompt</name>
    <message>
        <source>Remove everywhere</source>
        <translation>すべての箇所から削除</translation>
    </message>
    <message>
        <source>Replace and delete</source>
        <translation>置き換えて削除</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Where it is used</source>
        <translation>使用箇所</translation>
    </message>
    <message>
        <source>Remove them everywhere</source>
        <translation>すべての箇所から削除する</translation>
    </message>
    <message>
        <source>Remove it everywhere</source>
        <translation>すべての箇所から削除する</translation>
    </message>
    <message>
        <source>In their place, use</source>
        <translation>代わりに使うもの</translation>
    </message>
    <message>
        <source>In its place, use</source>
        <translation>代わりに使うもの</translation>
    </message>
    <message>
        <source>Replacement</source>
        <translation>置き換え先</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Every link and formula will name %1. One undo takes it all back.</source>
        <translation>すべてのリンクと計算式が %1 を指すようになります。1回の操作で元に戻せます。</translation>
    </message>
    <message>
        <source>Each link becomes a problem until you choose something else there.</source>
        <translation>各リンクは、別のものを選ぶまで問題として表示されます。</translation>
    </message>
</context>
<context>
    <name>ReplacePrompt</name>
    <message>
        <source>Replace %1</source>
        <translation>%1 件を置換</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置換</translation>
    </message>
    <message>
        <source>Looks in names, notes, dialogue and formulas. Keys and links stay as they are.</source>
        <translation>名前、メモ、セリフ、計算式を検索します。キーとリンクは変わりません。</translation>
    </message>
    <message>
        <source>Find and replace</source>
        <translation>検索と置換</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>置換後</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>大文字と小文字を区別</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>単語単位</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>すべて選択</translation>
    </message>
    <message>
        <source>Untick all</source>
        <translation>すべて解除</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>変更点</translation>
    </message>
</context>
<context>
    <name>ReplaceRow</name>
    <message>
        <source>Go to this field (Enter)</source>
        <translation>この項目へ移動 (Enter)</translation>
    </message>
</context>
<context>
    <name>ReportLine</name>
    <message>
        <source>Watch</source>
        <translation>見る</translation>
    </message>
</context>
<context>
    <name>ReuseActions</name>
    <message>
        <source>Copy %1</source>
        <translation>%1をコピー</translation>
    </message>
    <message>
        <source>Paste record</source>
        <translation>データを貼り付け</translation>
    </message>
    <message>
        <source>New variant of %1</source>
        <translation>%1 の派生を作成</translation>
    </message>
    <message>
        <source>New variant</source>
        <translation>派生を作成</translation>
    </message>
</context>
<context>
    <name>RichTextField</name>
    <message>
        <source>Insert a colour, an icon, a name, a value or a pause</source>
        <translation>色、アイコン、名前、値、ウェイトを挿入</translation>
    </message>
    <message>
        <source>Inserts a code at the cursor. A colour goes around what is selected.</source>
        <translation>カーソル位置に制御文字を挿入します。色は選択範囲を囲みます。</translation>
    </message>
    <message>
        <source>+ %1</source>
        <translation>+ %1</translation>
    </message>
    <message>
        <source>No record has an icon yet.</source>
        <translation>アイコンのあるデータはまだありません。</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>一致するものがありません。</translation>
    </message>
</context>
<context>
    <name>RouteMapView</name>
    <message>
        <source>Map</source>
        <translation>マップ</translation>
    </message>
</context>
<context>
    <name>RoutePainter</name>
    <message>
        <source>Select</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>Click a troop or a zone to edit it, and drag to move it.</source>
        <translation>敵グループやゾーンをクリックで編集、ドラッグで移動します。</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>床</translation>
    </message>
    <message>
        <source>Drag to paint ground that can be walked.</source>
        <translation>ドラッグして、歩ける地面を塗ります。</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>Drag to paint what blocks the way.</source>
        <translation>ドラッグして、道をふさぐものを塗ります。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Click where the party sets out.</source>
        <translation>パーティの出発地点をクリックします。</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>休憩</translation>
    </message>
    <message>
        <source>Click to place a fire that heals the party.</source>
        <translation>クリックして、パーティを回復するたき火を置きます。</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>ゴール</translation>
    </message>
    <message>
        <source>Click where the walk ends.</source>
        <translation>ゴール地点をクリックします。</translation>
    </message>
    <message>
        <source>Troop</source>
        <translation>敵グループ</translation>
    </message>
    <message>
        <source>Click where this troop waits.</source>
        <translation>この敵グループが待つ場所をクリックします。</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>ゾーン</translation>
    </message>
    <message>
        <source>Drag over where it may be met at random.</source>
        <translation>ランダムに出現する範囲をドラッグします。</translation>
    </message>
    <message>
        <source>%1 Key %2 on the map.</source>
        <translation>%1マップ上ではキー %2。</translation>
    </message>
    <message>
        <source>The troop to place</source>
        <translation>配置する敵グループ</translation>
    </message>
    <message>
        <source>No troop yet</source>
        <translation>敵グループなし</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>一致するものがありません。</translation>
    </message>
    <message>
        <source>Add a troop first.</source>
        <translation>先に敵グループを追加してください。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Starts the route in the preview, and gives it the keys.</source>
        <translation>プレビューでルートを開始し、キー操作を渡します。</translation>
    </message>
    <message>
        <source>Walk it</source>
        <translation>歩いてみる</translation>
    </message>
    <message>
        <source>Encounter</source>
        <translation>エンカウント</translation>
    </message>
    <message>
        <source>Take it off the map</source>
        <translation>マップから外す</translation>
    </message>
</context>
<context>
    <name>RulesPage</name>
    <message>
        <source>If it is played under another system</source>
        <translation>別の方式でプレイする場合</translation>
    </message>
    <message>
        <source>Stats</source>
        <translation>能力値</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>既定値</translation>
    </message>
    <message>
        <source>+ New stat</source>
        <translation>+ 能力値を作成</translation>
    </message>
    <message>
        <source>Pools</source>
        <translation>リソース</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大値</translation>
    </message>
    <message>
        <source>+ New pool</source>
        <translation>+ リソースを作成</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>+ New element</source>
        <translation>+ 属性を作成</translation>
    </message>
</context>
<context>
    <name>SampleStageBar</name>
    <message>
        <source>What is shown</source>
        <translation>表示する場面</translation>
    </message>
    <message>
        <source>The longest names, the largest numbers, a full party and eight states.</source>
        <translation>最長の名前、最大の数値、満員のパーティ、8つのステートで表示します。</translation>
    </message>
    <message>
        <source>Worst case</source>
        <translation>最悪のケース</translation>
    </message>
    <message>
        <source>No battle uses it yet. This names it in the settings.</source>
        <translation>まだどの戦闘でも使われていません。設定でこれを指定します。</translation>
    </message>
    <message>
        <source>Use in the game</source>
        <translation>ゲームで使う</translation>
    </message>
</context>
<context>
    <name>ScreenPage</name>
    <message>
        <source>The screen. Arrow keys move the selected widget.</source>
        <translation>画面。矢印キーで選択中のウィジェットを動かします。</translation>
    </message>
    <message>
        <source>Drag a widget to move it, or its edge to resize it. Hold Ctrl to stop it snapping. Click a selected panel to reach its parts.</source>
        <translation>ウィジェットをドラッグで移動、端をドラッグでサイズ変更します。Ctrl を押している間は吸着しません。選択中のパネルをクリックするとパーツを選べます。</translation>
    </message>
</context>
<context>
    <name>SequenceEditor</name>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Shows it as an enemy would use it.</source>
        <translation>敵キャラが使う場合を表示します。</translation>
    </message>
    <message>
        <source>By an enemy</source>
        <translation>敵が使用</translation>
    </message>
    <message>
        <source>Shows it on a whole side.</source>
        <translation>全体に使う場合を表示します。</translation>
    </message>
    <message>
        <source>On all</source>
        <translation>全体</translation>
    </message>
    <message>
        <source>Side view</source>
        <translation>サイドビュー</translation>
    </message>
    <message>
        <source>Front view</source>
        <translation>フロントビュー</translation>
    </message>
    <message>
        <source>On a field</source>
        <translation>フィールド戦</translation>
    </message>
    <message>
        <source>The view that it is shown in</source>
        <translation>表示するビュー</translation>
    </message>
    <message>
        <source>The sequence at the playhead</source>
        <translation>再生位置のシーケンス</translation>
    </message>
    <message>
        <source>It is shown here once the project has a troop that can be fought.</source>
        <translation>戦える敵グループがプロジェクトにあれば、ここに表示されます。</translation>
    </message>
</context>
<context>
    <name>SequenceField</name>
    <message>
        <source>Go to %1</source>
        <translation>%1 へ移動</translation>
    </message>
</context>
<context>
    <name>SequenceLanes</name>
    <message>
        <source>Add to %1, at the playhead</source>
        <translation>再生位置で「%1」に追加</translation>
    </message>
</context>
<context>
    <name>SequencePage</name>
    <message>
        <source>%1 s. Drag a clip or its end, or a dot on the stage.</source>
        <translation>%1 秒。クリップやその端、ステージ上の点をドラッグします。</translation>
    </message>
    <message>
        <source>Click a lane&apos;s + to add a clip at the playhead.</source>
        <translation>レーンの + をクリックすると、再生位置にクリップを追加します。</translation>
    </message>
    <message>
        <source>+ Add clip</source>
        <translation>+ クリップを追加</translation>
    </message>
</context>
<context>
    <name>SequencePicker</name>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>ready-made</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>+ New sequence</source>
        <translation>+ シーケンスを作成</translation>
    </message>
    <message>
        <source>Use none</source>
        <translation>使わない</translation>
    </message>
</context>
<context>
    <name>SheetActions</name>
    <message>
        <source>Form view</source>
        <translation>フォーム表示</translation>
    </message>
    <message>
        <source>Table view</source>
        <translation>表形式で表示</translation>
    </message>
    <message>
        <source>Import %1 from CSV…</source>
        <translation>%1を CSV からインポート…</translation>
    </message>
    <message>
        <source>Export %1 as CSV…</source>
        <translation>%1を CSV に書き出す…</translation>
    </message>
</context>
<context>
    <name>SheetSlicer</name>
    <message>
        <source>Drag across cells to make them a pose. Point at a pose to play it.</source>
        <translation>セルをドラッグで選ぶとポーズになります。ポーズを指すと再生します。</translation>
    </message>
</context>
<context>
    <name>SideBar</name>
    <message>
        <source>Kinds of record</source>
        <translation>データの種類</translation>
    </message>
</context>
<context>
    <name>SkillPage</name>
    <message>
        <source>Heals %1 by %2</source>
        <translation>%1を %2 回復</translation>
    </message>
    <message>
        <source>Hits %1 for %2</source>
        <translation>%1に %2 ダメージ</translation>
    </message>
    <message>
        <source>Plays one on the targets before anything lands.</source>
        <translation>効果が出る前に、対象にアニメーションを再生します。</translation>
    </message>
    <message>
        <source>+ Animation</source>
        <translation>+ アニメーション</translation>
    </message>
    <message>
        <source>Double-click a clip for its fields.</source>
        <translation>クリップをダブルクリックすると項目を編集できます。</translation>
    </message>
</context>
<context>
    <name>SkinSample</name>
    <message>
        <source>A battle in this skin</source>
        <translation>このスキンでの戦闘</translation>
    </message>
</context>
<context>
    <name>SpoilsCard</name>
    <message>
        <source>For a victory over one of it alone.</source>
        <translation>この敵キャラ1体だけに勝った場合です。</translation>
    </message>
    <message>
        <source>Worth to</source>
        <translation>得られる成長</translation>
    </message>
    <message>
        <source>+%1 experience</source>
        <translation>経験値 +%1</translation>
    </message>
</context>
<context>
    <name>StageFigure</name>
    <message>
        <source>hidden</source>
        <translation>隠れている</translation>
    </message>
</context>
<context>
    <name>StartScreen</name>
    <message>
        <source>Design role-playing battles, and play each change as you make it.</source>
        <translation>RPG の戦闘をデザインし、変更をその場でプレイできます。</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>最近のプロジェクト</translation>
    </message>
    <message>
        <source>None yet. Try a sample, or start a project of your own.</source>
        <translation>まだありません。サンプルを試すか、自分のプロジェクトを始めましょう。</translation>
    </message>
    <message>
        <source>At the start, go straight to the last project</source>
        <translation>起動時に前回のプロジェクトを開く</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>Each opens as a copy of your own, ready to play and to take apart.</source>
        <translation>自分用のコピーとして開くので、すぐに遊んだり中身をいじったりできます。</translation>
    </message>
</context>
<context>
    <name>StatusBar</name>
    <message>
        <source>not saved</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>read-only</source>
        <translation>読み取り専用</translation>
    </message>
    <message>
        <source>edits cannot be saved</source>
        <translation>編集を保存できません</translation>
    </message>
    <message>
        <source>the last change was not made</source>
        <translation>最後の変更は行われませんでした</translation>
    </message>
    <message>
        <source>all changes saved</source>
        <translation>すべて保存済み</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>エラー %n 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>警告 %n 件</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StepStrip</name>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Left and Right move a frame, and Escape closes the stage.</source>
        <translation>左右キーで1フレーム移動し、Esc でステージを閉じます。</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>%1
From frame %2, for %3</source>
        <translation>%1
フレーム %2 から %3 フレーム</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>The stage at this frame</source>
        <translation>このフレームのステージ</translation>
    </message>
    <message>
        <source>Close the stage</source>
        <translation>ステージを閉じる</translation>
    </message>
</context>
<context>
    <name>StructField</name>
    <message>
        <source>Name it</source>
        <translation>名前を入力</translation>
    </message>
    <message>
        <source>More: %1</source>
        <translation>その他: %1</translation>
    </message>
</context>
<context>
    <name>TablePane</name>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>+ New</source>
        <translation>+ 新規</translation>
    </message>
    <message>
        <source>Nothing matches. Esc in the filter clears it.</source>
        <translation>一致するものがありません。絞り込み欄で Esc を押すと解除します。</translation>
    </message>
    <message>
        <source>Import from CSV…</source>
        <translation>CSV からインポート…</translation>
    </message>
    <message>
        <source>Words to find, or a test such as %1 &gt; 10</source>
        <translation>検索する語、または %1 &gt; 10 のような条件</translation>
    </message>
    <message>
        <source>Type to edit. Select cells and type ×1.1 or +5.</source>
        <translation>入力して編集。セルを選んで ×1.1 や +5 も入力できます。</translation>
    </message>
    <message>
        <source>Trying each skill… %1%</source>
        <translation>各スキルを試行中… %1%</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>TagPicker</name>
    <message>
        <source>Type a word to tag with, such as “boss” or “chapter 2”.</source>
        <translation>「ボス」「第2章」など、タグにする語を入力します。</translation>
    </message>
    <message>
        <source>Find or add a tag</source>
        <translation>タグを検索または追加</translation>
    </message>
</context>
<context>
    <name>TargetEditor</name>
    <message>
        <source>at level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>(their own)</source>
        <translation>（各自）</translation>
    </message>
    <message>
        <source>played by</source>
        <translation>操作:</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>勝率</translation>
    </message>
    <message>
        <source>Life left</source>
        <translation>残りライフ</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>長さ</translation>
    </message>
</context>
<context>
    <name>TargetRange</name>
    <message>
        <source>to</source>
        <translation>に代入</translation>
    </message>
    <message>
        <source>turns</source>
        <translation>ターン</translation>
    </message>
    <message>
        <source>turns (0 is no limit)</source>
        <translation>ターン（0 は無制限）</translation>
    </message>
</context>
<context>
    <name>TargetResults</name>
    <message>
        <source>As it plays now</source>
        <translation>現在の結果</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>プレイ中…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Plays 100 battles with the expert, which may take half a minute.</source>
        <translation>上級者で100戦プレイします。30秒ほどかかることがあります。</translation>
    </message>
    <message>
        <source>Judge</source>
        <translation>判定</translation>
    </message>
</context>
<context>
    <name>TemplateButton</name>
    <message>
        <source>New from a template, or as a variant</source>
        <translation>テンプレートから、または派生として作成</translation>
    </message>
    <message>
        <source>Follows it in every field that you leave alone</source>
        <translation>変更しない項目はすべて元のデータに従います</translation>
    </message>
</context>
<context>
    <name>TemplateMenu</name>
    <message>
        <source>New from a template</source>
        <translation>テンプレートから作成</translation>
    </message>
</context>
<context>
    <name>TextFolderMenu</name>
    <message>
        <source>Text folder, for git</source>
        <translation>テキストフォルダ（git 用）</translation>
    </message>
    <message>
        <source>Open a text folder…</source>
        <translation>テキストフォルダを開く…</translation>
    </message>
    <message>
        <source>Write as a text folder…</source>
        <translation>テキストフォルダに書き出す…</translation>
    </message>
    <message>
        <source>Link to another text folder…</source>
        <translation>別のテキストフォルダにリンク…</translation>
    </message>
    <message>
        <source>Link to a text folder…</source>
        <translation>テキストフォルダにリンク…</translation>
    </message>
    <message>
        <source>Show the linked folder&apos;s state</source>
        <translation>リンク中のフォルダの状態を表示</translation>
    </message>
    <message>
        <source>Unlink the text folder</source>
        <translation>テキストフォルダのリンクを解除</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>White</source>
        <translation>白</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>オレンジ</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>赤</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>紫</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>青</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>水色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>緑</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>夜空</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>New from a sample</source>
        <translation>サンプルから作成</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近使ったもの</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Battle</source>
        <translation>戦闘(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>Every troop against its goals (Ctrl+B)</source>
        <translation>全敵グループと目標の比較 (Ctrl+B)</translation>
    </message>
    <message>
        <source>Writes one web page that a play-tester opens in a browser.</source>
        <translation>テストプレイヤーがブラウザで開けるウェブページを1つ書き出します。</translation>
    </message>
    <message>
        <source>Export page</source>
        <translation>ページを書き出す</translation>
    </message>
    <message>
        <source>Export pack</source>
        <translation>パックを書き出す</translation>
    </message>
</context>
<context>
    <name>TranslationRow</name>
    <message>
        <source>Translation of “%1”</source>
        <translation>「%1」の翻訳</translation>
    </message>
    <message>
        <source>Still right</source>
        <translation>このままでよい</translation>
    </message>
</context>
<context>
    <name>TrialBattlers</name>
    <message>
        <source>One hit without luck, by</source>
        <translation>運の要素なしの1ヒット:</translation>
    </message>
    <message>
        <source>User</source>
        <translation>使用者</translation>
    </message>
    <message>
        <source>on</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>対象</translation>
    </message>
</context>
<context>
    <name>TuneButton</name>
    <message>
        <source>Tune for a win rate (Alt+T)</source>
        <translation>勝率に合わせて調整 (Alt+T)</translation>
    </message>
</context>
<context>
    <name>TuneCurve</name>
    <message>
        <source>Result by value</source>
        <translation>値ごとの結果</translation>
    </message>
    <message>
        <source>now %1</source>
        <translation>現在 %1</translation>
    </message>
</context>
<context>
    <name>TuneDialog</name>
    <message>
        <source>% wins</source>
        <translation>% の勝率</translation>
    </message>
    <message>
        <source>turns</source>
        <translation>ターン</translation>
    </message>
    <message>
        <source>% life left</source>
        <translation>% の残りライフ</translation>
    </message>
    <message>
        <source>For</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Wanted figure</source>
        <translation>目標の数値</translation>
    </message>
    <message>
        <source>What to tune for</source>
        <translation>調整の基準</translation>
    </message>
    <message>
        <source>against</source>
        <translation>相手:</translation>
    </message>
    <message>
        <source>Troop</source>
        <translation>敵グループ</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Trying values, each on the same seeds…</source>
        <translation>同じシードで値を試しています…</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>中止しました。</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>ボット</translation>
    </message>
    <message>
        <source>%1 bot</source>
        <translation>%1ボット</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Apply %1</source>
        <translation>%1 を適用</translation>
    </message>
    <message>
        <source>Apply the nearest, %1</source>
        <translation>最も近い %1 を適用</translation>
    </message>
</context>
<context>
    <name>TurnChart</name>
    <message>
        <source>Battles by the turn on which they ended</source>
        <translation>終了ターン別の戦闘数</translation>
    </message>
</context>
<context>
    <name>TurnDiagram</name>
    <message>
        <source>Everyone passes, so nothing changes a speed.</source>
        <translation>全員が何もしないため、速度は変化しません。</translation>
    </message>
    <message>
        <source>Who acts when in</source>
        <translation>行動順:</translation>
    </message>
    <message>
        <source>Troop</source>
        <translation>敵グループ</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>ターン %1</translation>
    </message>
    <message>
        <source>%1 acts in places %2</source>
        <translation>%1の行動順は %2</translation>
    </message>
</context>
<context>
    <name>UnsavedPrompt</name>
    <message>
        <source>Save a copy…</source>
        <translation>コピーを保存…</translation>
    </message>
    <message>
        <source>Your work is not saved</source>
        <translation>作業内容が保存されていません</translation>
    </message>
    <message>
        <source>Leave without it</source>
        <translation>保存せずに続ける</translation>
    </message>
</context>
<context>
    <name>UnusedPrompt</name>
    <message>
        <source>Delete these %1</source>
        <translation>この %1 件を削除</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>削除する</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>No troop, route or setting leads to these. Click one to go to it.</source>
        <translation>どの敵グループ・ルート・設定からも使われていません。クリックするとその場所へ移動します。</translation>
    </message>
    <message>
        <source>None. Everything here takes part in some battle.</source>
        <translation>ありません。すべてがいずれかの戦闘で使われています。</translation>
    </message>
    <message>
        <source>Unused records and assets</source>
        <translation>未使用のデータと素材</translation>
    </message>
    <message>
        <source>Takes it off this list, with whatever it uses (Space)</source>
        <translation>これと、これが使うものを一覧から外します (Space)</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>残す</translation>
    </message>
</context>
<context>
    <name>UsesToDefeatList</name>
    <message>
        <source>%1 for %2</source>
        <translation>%1で %2</translation>
    </message>
</context>
<context>
    <name>VariantBar</name>
    <message>
        <source>Variant of</source>
        <translation>派生元</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>%1 へ移動</translation>
    </message>
    <message>
        <source>with its own</source>
        <translation>独自の項目:</translation>
    </message>
    <message>
        <source>in all that you leave alone</source>
        <translation>変更しない項目はすべて継承</translation>
    </message>
    <message>
        <source>Follow %1 again</source>
        <translation>再び %1 に従う</translation>
    </message>
    <message>
        <source>Keeps every value as it is now, and stops following %1.</source>
        <translation>すべての値を今のまま残し、%1 に従うのをやめます。</translation>
    </message>
    <message>
        <source>Detach</source>
        <translation>切り離す</translation>
    </message>
</context>
<context>
    <name>ViewSwitch</name>
    <message>
        <source>One record at a time (Ctrl+T)</source>
        <translation>1件ずつ表示 (Ctrl+T)</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>フォーム</translation>
    </message>
    <message>
        <source>All of them side by side (Ctrl+T)</source>
        <translation>すべて並べて表示 (Ctrl+T)</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
</context>
<context>
    <name>VocabularyCard</name>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>In formulas</source>
        <translation>計算式での名前</translation>
    </message>
</context>
<context>
    <name>WeaknessCard</name>
    <message>
        <source>What it takes from each element, with all its traits. Choosing a rate writes a trait below.</source>
        <translation>すべての特徴を含めた、各属性の有効度です。倍率を選ぶと下に特徴が書き込まれます。</translation>
    </message>
    <message>
        <source>Weaknesses</source>
        <translation>弱点</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>通常</translation>
    </message>
    <message>
        <source>Immune</source>
        <translation>無効</translation>
    </message>
    <message>
        <source>Weak ×%1</source>
        <translation>弱点 ×%1</translation>
    </message>
    <message>
        <source>Resists ×%1</source>
        <translation>耐性 ×%1</translation>
    </message>
    <message>
        <source>Very weak</source>
        <translation>大弱点</translation>
    </message>
    <message>
        <source>Weak</source>
        <translation>弱点</translation>
    </message>
    <message>
        <source>Resists</source>
        <translation>耐性</translation>
    </message>
</context>
<context>
    <name>WidgetCard</name>
    <message>
        <source>Align left</source>
        <translation>左揃え</translation>
    </message>
    <message>
        <source>Centre across</source>
        <translation>左右中央揃え</translation>
    </message>
    <message>
        <source>Align right</source>
        <translation>右揃え</translation>
    </message>
    <message>
        <source>Align to the top</source>
        <translation>上揃え</translation>
    </message>
    <message>
        <source>Centre down</source>
        <translation>上下中央揃え</translation>
    </message>
    <message>
        <source>Align to the bottom</source>
        <translation>下揃え</translation>
    </message>
    <message>
        <source>Send backward</source>
        <translation>背面へ</translation>
    </message>
    <message>
        <source>Bring forward</source>
        <translation>前面へ</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
</context>
<context>
    <name>WidgetChips</name>
    <message>
        <source>In each panel:</source>
        <translation>各パネルの中:</translation>
    </message>
    <message>
        <source>Its “Only when” does not hold in this fight.</source>
        <translation>この戦闘では「有効条件」が成立していません。</translation>
    </message>
    <message>
        <source>+ Add part</source>
        <translation>+ パーツを追加</translation>
    </message>
    <message>
        <source>+ Add widget</source>
        <translation>+ ウィジェットを追加</translation>
    </message>
</context>
<context>
    <name>WriteBlockerBar</name>
    <message>
        <source>Opens the file again, as it is now.</source>
        <translation>現在のファイルを開き直します。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>再読み込み</translation>
    </message>
    <message>
        <source>Writes all that you see here to another file, and goes on in that one.</source>
        <translation>ここに見えている内容をすべて別のファイルに書き込み、そちらで作業を続けます。</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>コピーを保存…</translation>
    </message>
</context>
<context>
    <name>bw::editor::AffinityFigures</name>
    <message>
        <source>Takes it at another rate</source>
        <translation>有効度が異なるもの</translation>
    </message>
    <message>
        <source>Deals it</source>
        <translation>この属性で攻撃するもの</translation>
    </message>
    <message>
        <source>Nothing uses it yet. Give it to a skill under Hit, and make an enemy weak to it under Traits.</source>
        <translation>まだ使われていません。スキルの「命中」で設定し、敵キャラの「特徴」で弱点にします。</translation>
    </message>
</context>
<context>
    <name>bw::editor::AiFigures</name>
    <message>
        <source>No plain attack</source>
        <translation>通常攻撃なし</translation>
    </message>
    <message>
        <source>%1, entry %2</source>
        <translation>%1（%2 番目）</translation>
    </message>
    <message>
        <source>%1, rule %2</source>
        <translation>%1（ルール %2）</translation>
    </message>
    <message>
        <source>The rotation comes first</source>
        <translation>ローテーションが優先されます</translation>
    </message>
    <message>
        <source>A higher priority comes first</source>
        <translation>より高い優先度が先です</translation>
    </message>
    <message>
        <source>Its condition does not hold</source>
        <translation>条件が成立していません</translation>
    </message>
    <message>
        <source>It is not its turn</source>
        <translation>順番ではありません</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>何もしない</translation>
    </message>
</context>
<context>
    <name>bw::editor::AssetFacts</name>
    <message>
        <source>Its file is missing. Drop it in, or a folder that holds it.</source>
        <translation>ファイルがありません。ファイルか、それを含むフォルダをドロップしてください。</translation>
    </message>
    <message>
        <source>It cannot be read as a font.</source>
        <translation>フォントとして読み込めません。</translation>
    </message>
    <message>
        <source>%1 × %2 px</source>
        <translation>%1 × %2 px</translation>
    </message>
    <message>
        <source>cells of %1 × %2</source>
        <translation>セルは %1 × %2</translation>
    </message>
    <message>
        <source>cells of about %1 × %2, which do not divide it evenly</source>
        <translation>セルは約 %1 × %2（割り切れません）</translation>
    </message>
    <message>
        <source>Add pose</source>
        <translation>ポーズを追加</translation>
    </message>
    <message>
        <source>The sheet has every pose already.</source>
        <translation>このシートにはすべてのポーズがあります。</translation>
    </message>
</context>
<context>
    <name>bw::editor::AssetIntake</name>
    <message>
        <source>Nothing was imported</source>
        <translation>何もインポートしませんでした</translation>
    </message>
    <message>
        <source>Only files on this computer can be dropped in. Save it first.</source>
        <translation>ドロップできるのは、このコンピューター上のファイルだけです。先に保存してください。</translation>
    </message>
    <message>
        <source>“%1” holds more than %2 files. Choose a folder inside it.</source>
        <translation>「%1」には %2 個を超えるファイルがあります。その中のフォルダを選んでください。</translation>
    </message>
    <message>
        <source>At most %1 files can be imported at once.</source>
        <translation>一度にインポートできるファイルは %1 個までです。</translation>
    </message>
    <message>
        <source>Import files</source>
        <translation>ファイルをインポート</translation>
    </message>
    <message>
        <source>Fill missing assets</source>
        <translation>不足している素材を補う</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>ほか %1 件。</translation>
    </message>
    <message>
        <source>Some files were left out</source>
        <translation>一部のファイルは除外されました</translation>
    </message>
    <message>
        <source>No file in the folder is named like a missing asset. To add files as new assets, drop in the files themselves.</source>
        <translation>不足している素材と同じ名前のファイルがフォルダにありません。新しい素材として追加するには、ファイルそのものをドロップしてください。</translation>
    </message>
    <message>
        <source>The folder holds no PNG, JPEG, WebP, SVG, WAV, Ogg or font file.</source>
        <translation>フォルダに PNG、JPEG、WebP、SVG、WAV、Ogg、フォントのファイルがありません。</translation>
    </message>
    <message>
        <source>Choose a folder of art and sound</source>
        <translation>画像と音声のフォルダを選択</translation>
    </message>
</context>
<context>
    <name>bw::editor::BackupComparison</name>
    <message>
        <source>The backup could not be read</source>
        <translation>バックアップを読み込めませんでした</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>比較中…</translation>
    </message>
    <message>
        <source>Nothing differs.</source>
        <translation>違いはありません。</translation>
    </message>
    <message>
        <source>No fight plays differently.</source>
        <translation>結果が変わる戦闘はありません。</translation>
    </message>
    <message>
        <source>These fights play differently. The sensible bot plays each, then and now, on the same seeds.</source>
        <translation>次の戦闘は結果が変わります。中級者ボットが、当時と現在の内容を同じシードでプレイします。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>That could not be taken back</source>
        <translation>戻せませんでした</translation>
    </message>
    <message>
        <source>Take back %1</source>
        <translation>%1 を戻す</translation>
    </message>
</context>
<context>
    <name>bw::editor::BackupList</name>
    <message>
        <source>ddd d MMM yyyy, HH:mm:ss</source>
        <comment>a date, in Qt&apos;s format</comment>
        <translation>yyyy年M月d日(ddd) HH:mm:ss</translation>
    </message>
    <message>
        <source>%1 · the last in %2</source>
        <translation>%1 · %2 での最終版</translation>
    </message>
    <message>
        <source>Backups of %1</source>
        <translation>%1 のバックアップ</translation>
    </message>
    <message>
        <source>None yet. One is made whenever a project opens, and when it closes.</source>
        <translation>まだありません。プロジェクトを開くときと閉じるときに作成されます。</translation>
    </message>
    <message>
        <source>One is made whenever the project opens or closes with something new in it. Restoring first backs up the project as it is now, so you can come back.</source>
        <translation>変更のあるプロジェクトを開くときと閉じるときに作成されます。復元の前に現在の状態をバックアップするので、あとで戻れます。</translation>
    </message>
    <message>
        <source>The project could not be opened</source>
        <translation>プロジェクトを開けませんでした</translation>
    </message>
    <message>
        <source>You can restore one of its backups.</source>
        <translation>バックアップから復元できます。</translation>
    </message>
    <message>
        <source>The file that is there now will be kept beside it.</source>
        <translation>現在のファイルは同じ場所に残ります。</translation>
    </message>
    <message>
        <source>Changes since %1</source>
        <translation>%1 からの変更</translation>
    </message>
    <message>
        <source>The backup could not be restored</source>
        <translation>バックアップを復元できませんでした</translation>
    </message>
    <message>
        <source>Restored the backup of %1</source>
        <translation>%1 のバックアップを復元しました</translation>
    </message>
    <message>
        <source>Restored the backup of %1. The old file is now %2</source>
        <translation>%1 のバックアップを復元しました。元のファイルは %2 になりました</translation>
    </message>
</context>
<context>
    <name>bw::editor::BalanceReport</name>
    <message>
        <source>Save the balance report</source>
        <translation>バランスのレポートを保存</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>ウェブページ (*.html)</translation>
    </message>
    <message>
        <source>The report was not saved</source>
        <translation>レポートを保存できませんでした</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 を保存しました</translation>
    </message>
</context>
<context>
    <name>bw::editor::Clipboard</name>
    <message>
        <source>That could not be copied</source>
        <translation>コピーできませんでした</translation>
    </message>
    <message>
        <source>Copied %1, with what it links to.</source>
        <translation>%1 をリンク先と一緒にコピーしました。</translation>
    </message>
    <message>
        <source>That could not be pasted</source>
        <translation>貼り付けできませんでした</translation>
    </message>
    <message>
        <source>Paste %1</source>
        <translation>%1を貼り付け</translation>
    </message>
    <message>
        <source>Pasted %1.</source>
        <translation>%1 を貼り付けました。</translation>
    </message>
    <message>
        <source>Pasted %1, and added the %2 that it needs.</source>
        <translation>%1 を貼り付け、必要な %2 を追加しました。</translation>
    </message>
    <message>
        <source>the %1</source>
        <translation>%1</translation>
    </message>
</context>
<context>
    <name>bw::editor::CsvCommands</name>
    <message>
        <source>Export %1 as CSV</source>
        <translation>%1を CSV に書き出す</translation>
    </message>
    <message>
        <source>Sheets (*.csv)</source>
        <translation>シート (*.csv)</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 を書き出しました</translation>
    </message>
    <message>
        <source>The sheet could not be exported</source>
        <translation>シートを書き出せませんでした</translation>
    </message>
    <message>
        <source>Import %1 from CSV</source>
        <translation>%1を CSV からインポート</translation>
    </message>
    <message>
        <source>Sheets (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>シート (*.csv *.tsv *.txt);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>The sheet could not be read</source>
        <translation>シートを読み込めませんでした</translation>
    </message>
    <message>
        <source>Import %1 from %2</source>
        <translation>%2 から%1をインポート</translation>
    </message>
    <message>
        <source>Nothing has been changed. Mend what is listed here in the sheet, and import it again.</source>
        <translation>何も変更していません。ここに挙げた点をシートで直して、もう一度インポートしてください。</translation>
    </message>
    <message>
        <source>There is nothing to change: the project already has what the sheet says.</source>
        <translation>変更はありません。プロジェクトはすでにシートと同じ内容です。</translation>
    </message>
    <message>
        <source>%1 changed, %2 new, %3 unchanged. Undo takes it all back.</source>
        <translation>変更 %1、新規 %2、変更なし %3。すべて元に戻せます。</translation>
    </message>
    <message>
        <source>And %1 more records</source>
        <translation>ほか %1 件のデータ</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新規</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 をインポート</translation>
    </message>
    <message>
        <source>Imported %1: %2 changed, %3 new</source>
        <translation>%1 をインポートしました: 変更 %2、新規 %3</translation>
    </message>
</context>
<context>
    <name>bw::editor::CurveFigures</name>
    <message>
        <source>Change a curve of %1</source>
        <translation>%1の曲線を変更</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>経験値</translation>
    </message>
    <message>
        <source>Give it a class under Stats, and its stats will grow by level.</source>
        <translation>「能力値」で職業を設定すると、レベルに応じて能力値が成長します。</translation>
    </message>
    <message>
        <source>Moving a handle turns the formula into a curve.</source>
        <translation>ハンドルを動かすと、計算式は曲線に変わります。</translation>
    </message>
    <message>
        <source>Moving a handle turns the formula into a table.</source>
        <translation>ハンドルを動かすと、計算式は表に変わります。</translation>
    </message>
</context>
<context>
    <name>bw::editor::EditorLanguage</name>
    <message>
        <source>Follow the system</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1（モデルによる翻訳）</translation>
    </message>
    <message>
        <source>Pseudo-language, for testing</source>
        <translation>疑似言語（テスト用）</translation>
    </message>
    <message>
        <source>Correcting a translation</source>
        <translation>翻訳の修正</translation>
    </message>
    <message>
        <source>Japanese and Spanish are model-translated, and may have mistakes. To correct one, open translations/editor_ja.ts or editor_es.ts from Battlewright&apos;s source in Qt Linguist. Choose File › Release As, and save it under the name that it offers in this folder:</source>
        <translation>日本語とスペイン語はモデルによる翻訳のため、誤りがあるかもしれません。修正するには、Battlewright のソースにある translations/editor_ja.ts または editor_es.ts を Qt Linguist で開きます。ファイル › 名前を付けてリリース を選び、表示された名前のまま次のフォルダに保存してください:</translation>
    </message>
</context>
<context>
    <name>bw::editor::ElementFigures</name>
    <message>
        <source>Change the rate for %1</source>
        <translation>%1の有効度を変更</translation>
    </message>
    <message>
        <source>The project has no elements yet. Make some under Elements in the side bar.</source>
        <translation>属性がまだありません。サイドバーの「属性」で作成してください。</translation>
    </message>
</context>
<context>
    <name>bw::editor::EndingFigures</name>
    <message>
        <source>When every enemy but the obstacles has fallen</source>
        <translation>障害物以外の敵キャラが全滅したとき</translation>
    </message>
    <message>
        <source>When every enemy has fallen</source>
        <translation>敵キャラが全滅したとき</translation>
    </message>
    <message>
        <source>When every hero has fallen</source>
        <translation>アクターが全滅したとき</translation>
    </message>
    <message>
        <source>When the party runs</source>
        <translation>パーティが逃げたとき</translation>
    </message>
    <message>
        <source>By the event “%1”</source>
        <translation>イベント「%1」による</translation>
    </message>
    <message numerus="yes">
        <source>After %n turn(s)</source>
        <translation>
            <numerusform>%n ターン後</numerusform>
        </translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>勝利</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>ゲームオーバー</translation>
    </message>
    <message>
        <source>Story loss</source>
        <translation>負けイベント</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>逃走</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>結果なし</translation>
    </message>
    <message>
        <source>Stalemate</source>
        <translation>引き分け</translation>
    </message>
</context>
<context>
    <name>bw::editor::Exporter</name>
    <message>
        <source>The page could not be exported</source>
        <translation>ページを書き出せませんでした</translation>
    </message>
    <message>
        <source>The pack could not be exported</source>
        <translation>パックを書き出せませんでした</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 を書き出しました</translation>
    </message>
    <message>
        <source>The project</source>
        <translation>プロジェクト</translation>
    </message>
    <message>
        <source>The Godot project could not be exported</source>
        <translation>Godot プロジェクトを書き出せませんでした</translation>
    </message>
    <message>
        <source>The game could not be exported</source>
        <translation>ゲームを書き出せませんでした</translation>
    </message>
</context>
<context>
    <name>bw::editor::FieldPainter</name>
    <message>
        <source>Paint the field</source>
        <translation>フィールドを塗る</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1を移動</translation>
    </message>
</context>
<context>
    <name>bw::editor::FileCommands</name>
    <message>
        <source>Battlewright projects (*.battle);;All files (*)</source>
        <translation>Battlewright プロジェクト (*.battle);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>The project could not be made</source>
        <translation>プロジェクトを作成できませんでした</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>a date, in Qt&apos;s format</comment>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>見つかりません</translation>
    </message>
    <message>
        <source>The project is open, but has no new backup</source>
        <translation>プロジェクトは開きましたが、新しいバックアップはありません</translation>
    </message>
    <message>
        <source>My game.battle</source>
        <translation>マイゲーム.battle</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>新規プロジェクト</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>プロジェクトを開く</translation>
    </message>
    <message>
        <source>%1 copy.battle</source>
        <translation>%1 のコピー.battle</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>コピーを保存</translation>
    </message>
    <message>
        <source>Export pack</source>
        <translation>パックを書き出す</translation>
    </message>
    <message>
        <source>Battle packs (*.battlepack)</source>
        <translation>バトルパック (*.battlepack)</translation>
    </message>
    <message>
        <source>Export web page</source>
        <translation>ウェブページを書き出す</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>ウェブページ (*.html)</translation>
    </message>
    <message>
        <source>%1 is the project that is open. Choose another name.</source>
        <translation>%1 は開いているプロジェクトです。別の名前にしてください。</translation>
    </message>
    <message>
        <source>The copy could not be saved</source>
        <translation>コピーを保存できませんでした</translation>
    </message>
    <message>
        <source>Saved a copy as %1, and opened it</source>
        <translation>コピーを %1 として保存し、開きました</translation>
    </message>
    <message>
        <source>Saved a copy as %1</source>
        <translation>コピーを %1 として保存しました</translation>
    </message>
    <message>
        <source>Choose a Godot project, or an empty folder for a new one</source>
        <translation>Godot プロジェクト、または新規作成用の空のフォルダーを選択</translation>
    </message>
    <message>
        <source>Choose where to put the game&apos;s folder</source>
        <translation>ゲームのフォルダーを置く場所を選択</translation>
    </message>
</context>
<context>
    <name>bw::editor::FolderLink</name>
    <message>
        <source>Is there</source>
        <translation>あり</translation>
    </message>
    <message>
        <source>Is not there</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>The record</source>
        <translation>データ</translation>
    </message>
    <message>
        <source> · git could not merge it</source>
        <translation> · git でマージできませんでした</translation>
    </message>
    <message>
        <source>The project is no longer linked</source>
        <translation>プロジェクトのリンクが解除されました</translation>
    </message>
    <message>
        <source>Its file was replaced since it was linked to a text folder. The File menu can link it again.</source>
        <translation>テキストフォルダにリンクしたあとでファイルが置き換えられました。ファイルメニューから再びリンクできます。</translation>
    </message>
    <message>
        <source>The folder is left alone until the project can be saved again.</source>
        <translation>プロジェクトを再び保存できるようになるまで、フォルダは変更しません。</translation>
    </message>
    <message>
        <source>Choose a version</source>
        <translation>バージョンを選択</translation>
    </message>
    <message>
        <source>Reload from the folder</source>
        <translation>フォルダから再読み込み</translation>
    </message>
    <message numerus="yes">
        <source>Reloaded %n change(s) from the folder</source>
        <translation>
            <numerusform>フォルダから %n 件の変更を再読み込みしました</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has a fault</source>
        <translation>%1 に不備があります</translation>
    </message>
    <message>
        <source>Linked to %1</source>
        <translation>%1 にリンク中</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n record(s) to settle</source>
        <translation>
            <numerusform>%1: 未解決のデータ %n 件</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bw::editor::ForecastModel</name>
    <message>
        <source>%1 of these battles had a fault. The Balance page names it.</source>
        <translation>このうち %1 戦で不具合がありました。詳細はバランスのページにあります。</translation>
    </message>
    <message>
        <source>No forecast until this is mended: %1</source>
        <translation>次の点を直すまで予測できません: %1</translation>
    </message>
</context>
<context>
    <name>bw::editor::Form</name>
    <message>
        <source>the settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>nothing links to it</source>
        <translation>どこからも使われていません</translation>
    </message>
    <message>
        <source>used by %1</source>
        <translation>%1で使用</translation>
    </message>
    <message>
        <source>Replace the file of %1</source>
        <translation>%1 のファイルを差し替え</translation>
    </message>
</context>
<context>
    <name>bw::editor::FormNode</name>
    <message>
        <source>Changing it rewrites every formula that uses it.</source>
        <translation>変更すると、これを使うすべての計算式が書き換わります。</translation>
    </message>
    <message>
        <source>Language code</source>
        <translation>言語コード</translation>
    </message>
    <message>
        <source>Name in formulas</source>
        <translation>計算式での名前</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1を変更</translation>
    </message>
    <message>
        <source>Such as pl or pt-BR. It decides the plural forms.</source>
        <translation>pl や pt-BR などです。複数形の扱いが決まります。</translation>
    </message>
</context>
<context>
    <name>bw::editor::FormationNode</name>
    <message>
        <source>Add %1</source>
        <translation>%1を追加</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1を移動</translation>
    </message>
    <message>
        <source>Align %1</source>
        <translation>%1を整列</translation>
    </message>
    <message>
        <source>Spread %1</source>
        <translation>%1を均等に配置</translation>
    </message>
    <message>
        <source>Flip %1</source>
        <translation>%1を反転</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>%1を表示</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation>%1を隠す</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1を削除</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>Heroes</source>
        <translation>アクター</translation>
    </message>
    <message>
        <source>Gauges</source>
        <translation>ゲージ</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>ターン</translation>
    </message>
    <message>
        <source>Missing enemy</source>
        <translation>見つからない敵キャラ</translation>
    </message>
</context>
<context>
    <name>bw::editor::GameImport</name>
    <message>
        <source>Choose an RPG Maker MV or MZ game</source>
        <translation>RPGツクールMV または MZ のゲームを選択</translation>
    </message>
    <message>
        <source>Save the imported project</source>
        <translation>インポートしたプロジェクトを保存</translation>
    </message>
    <message>
        <source>Battlewright projects (*.battle)</source>
        <translation>Battlewright プロジェクト (*.battle)</translation>
    </message>
    <message>
        <source>The game could not be imported</source>
        <translation>ゲームをインポートできませんでした</translation>
    </message>
    <message>
        <source>%1 is the project that is open. Choose another name.</source>
        <translation>%1 は開いているプロジェクトです。別の名前にしてください。</translation>
    </message>
    <message>
        <source>From RPG Maker %1. Heroes: %2. Skills: %3. Enemies: %4. Troops: %5. Warnings: %6.</source>
        <translation>RPGツクール%1 から。アクター: %2。スキル: %3。敵キャラ: %4。敵グループ: %5。警告: %6。</translation>
    </message>
</context>
<context>
    <name>bw::editor::GameLink</name>
    <message>
        <source>Choose the RPG Maker game that this project is from</source>
        <translation>このプロジェクトの元になった RPGツクールのゲームを選択</translation>
    </message>
    <message>
        <source>Write back to RPG Maker</source>
        <translation>RPGツクールに書き戻す</translation>
    </message>
    <message>
        <source>Bring in changes from RPG Maker</source>
        <translation>RPGツクールの変更を取り込む</translation>
    </message>
    <message>
        <source>Comparing the project with the game…</source>
        <translation>プロジェクトとゲームを比較しています…</translation>
    </message>
    <message>
        <source>It is the same game</source>
        <translation>同じゲームです</translation>
    </message>
    <message>
        <source>Not written</source>
        <translation>書き込まれないもの</translation>
    </message>
    <message>
        <source>Left as it is</source>
        <translation>そのままにするもの</translation>
    </message>
    <message>
        <source>Both sides have changed the same values. Choose whose to keep, and you will see the changes again.</source>
        <translation>両方で同じ値が変更されています。どちらを残すか選ぶと、変更をもう一度表示します。</translation>
    </message>
    <message>
        <source>There is nothing to write.</source>
        <translation>書き込むものはありません。</translation>
    </message>
    <message>
        <source>There is nothing to bring in.</source>
        <translation>取り込むものはありません。</translation>
    </message>
    <message>
        <source>Write to the game</source>
        <translation>ゲームに書き込む</translation>
    </message>
    <message>
        <source>Bring them in</source>
        <translation>取り込む</translation>
    </message>
    <message>
        <source>Records to write: %1. Close RPG Maker first, or it will write over them when it saves.</source>
        <translation>書き込むレコード: %1。先に RPGツクールを閉じてください。開いたままだと、保存時に上書きされます。</translation>
    </message>
    <message>
        <source>Records to change here: %1. Undo takes them all back.</source>
        <translation>ここで変更するレコード: %1。「元に戻す」ですべて戻せます。</translation>
    </message>
    <message>
        <source>This project does not remember the game as it was imported, so each of these differences may have been made on either side. Read them all before you go on.</source>
        <translation>このプロジェクトはインポート時のゲームを覚えていないため、それぞれの違いがどちらで生じたのか分かりません。すべて確認してから進めてください。</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>何も変更されていません</translation>
    </message>
    <message>
        <source>The game has your edits</source>
        <translation>編集をゲームに書き込みました</translation>
    </message>
    <message>
        <source>Its old files are kept in %1</source>
        <translation>元のファイルは %1 に保管されています</translation>
    </message>
    <message>
        <source>The game&apos;s changes are in the project</source>
        <translation>ゲームの変更をプロジェクトに取り込みました</translation>
    </message>
</context>
<context>
    <name>bw::editor::HintList</name>
    <message>
        <source>The question</source>
        <translation>質問</translation>
    </message>
</context>
<context>
    <name>bw::editor::HitFigures</name>
    <message>
        <source>Make a skill, and its damage will be worked out here.</source>
        <translation>スキルを作成すると、ここでダメージを計算します。</translation>
    </message>
    <message>
        <source>Make a hero and an enemy, and it will be tried on them here.</source>
        <translation>アクターと敵キャラを作成すると、ここで試せます。</translation>
    </message>
    <message>
        <source>It neither damages nor heals this target.</source>
        <translation>この対象にはダメージも回復もありません。</translation>
    </message>
    <message>
        <source>%1% of its %2 %3</source>
        <translation>%3 %2 の %1%</translation>
    </message>
    <message>
        <source>falls at once</source>
        <translation>一撃で倒れる</translation>
    </message>
    <message numerus="yes">
        <source>falls in %n use(s)</source>
        <translation>
            <numerusform>%n 回で倒れる</numerusform>
        </translation>
    </message>
    <message>
        <source>rolls from %1 to %2</source>
        <translation>振れ幅 %1～%2</translation>
    </message>
    <message>
        <source>up to %1 if critical</source>
        <translation>会心なら最大 %1</translation>
    </message>
    <message>
        <source>%1 in its first hit</source>
        <translation>最初のヒットは %1</translation>
    </message>
</context>
<context>
    <name>bw::editor::Inspector</name>
    <message>
        <source>level %1</source>
        <translation>レベル %1</translation>
    </message>
    <message>
        <source>fallen</source>
        <translation>戦闘不能</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>隠れている</translation>
    </message>
    <message>
        <source>in reserve</source>
        <translation>控え</translation>
    </message>
    <message>
        <source>rotation at %1 of %2, next: %3</source>
        <translation>ローテーション %1 / %2、次: %3</translation>
    </message>
    <message>
        <source>charging %1</source>
        <translation>%1をチャージ中</translation>
    </message>
    <message>
        <source> · %1 left</source>
        <translation> · 残り %1</translation>
    </message>
    <message>
        <source>running</source>
        <translation>作動中</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>停止中</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>A pool cannot hold less than 0.</source>
        <translation>リソースは 0 未満にできません。</translation>
    </message>
    <message>
        <source>That %1 has errors, or leads to a record that has. Mend them first.</source>
        <translation>その%1か、そのリンク先にエラーがあります。先に直してください。</translation>
    </message>
    <message>
        <source>Answer the question on the stage first.</source>
        <translation>先にステージの質問に答えてください。</translation>
    </message>
    <message>
        <source>The battle is over. Drag the timeline back to tweak it.</source>
        <translation>戦闘は終わっています。一時変更するにはタイムラインを戻してください。</translation>
    </message>
    <message>
        <source>%1 is immune to that state.</source>
        <translation>%1にはそのステートが効きません。</translation>
    </message>
    <message>
        <source>That has no effect on %1, who has fallen.</source>
        <translation>%1は戦闘不能のため、効果がありません。</translation>
    </message>
    <message>
        <source>That would change nothing.</source>
        <translation>何も変わりません。</translation>
    </message>
</context>
<context>
    <name>bw::editor::LanguageTexts</name>
    <message>
        <source>Outdated. It translates “%1”.</source>
        <translation>要更新。これは「%1」の翻訳です。</translation>
    </message>
    <message>
        <source>Translate</source>
        <translation>翻訳</translation>
    </message>
</context>
<context>
    <name>bw::editor::LearningFigures</name>
    <message>
        <source>Give it a class under Stats, and it will learn skills as it grows.</source>
        <translation>「能力値」で職業を設定すると、成長に応じてスキルを習得します。</translation>
    </message>
    <message>
        <source>%1 teaches no skills yet.</source>
        <translation>%1で習得するスキルはまだありません。</translation>
    </message>
</context>
<context>
    <name>bw::editor::LinkNode</name>
    <message>
        <source>font</source>
        <translation>フォント</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>音声</translation>
    </message>
    <message>
        <source>image</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1（見つかりません）</translation>
    </message>
    <message>
        <source>Choose %1…</source>
        <translation>%1を選択…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>New %1</source>
        <translation>%1を新規作成</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 をインポート</translation>
    </message>
</context>
<context>
    <name>bw::editor::ListNode</name>
    <message>
        <source>entry</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1を追加</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>%1を複製</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1を削除</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1を移動</translation>
    </message>
</context>
<context>
    <name>bw::editor::MapNode</name>
    <message>
        <source>The project has no %1 yet. Make some under %2 in the side bar.</source>
        <translation>%1がまだありません。サイドバーの「%2」で作成してください。</translation>
    </message>
</context>
<context>
    <name>bw::editor::MatchupFigures</name>
    <message>
        <source>%1+</source>
        <translation>%1+</translation>
    </message>
    <message>
        <source>never</source>
        <translation>倒せない</translation>
    </message>
</context>
<context>
    <name>bw::editor::MenuBranches</name>
    <message>
        <source>for %1</source>
        <translation>%1用</translation>
    </message>
    <message>
        <source>leads back</source>
        <translation>循環しています</translation>
    </message>
    <message>
        <source>The party&apos;s items</source>
        <translation>パーティのアイテム</translation>
    </message>
    <message>
        <source>The party&apos;s items tagged %1</source>
        <translation>タグ「%1」のアイテム</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>usual</source>
        <translation>通常</translation>
    </message>
    <message>
        <source>The hero&apos;s learnt skills</source>
        <translation>アクターの習得スキル</translation>
    </message>
    <message>
        <source>Learnt skills tagged %1</source>
        <translation>タグ「%1」の習得スキル</translation>
    </message>
</context>
<context>
    <name>bw::editor::MenuFigures</name>
    <message>
        <source>Make a hero, and the menu will show here.</source>
        <translation>アクターを作成すると、ここにメニューが表示されます。</translation>
    </message>
    <message>
        <source>%1 finds nothing in it.</source>
        <translation>%1には何も表示されません。</translation>
    </message>
</context>
<context>
    <name>bw::editor::OverrideWatch</name>
    <message>
        <source>Inherit %1</source>
        <translation>%1を継承</translation>
    </message>
</context>
<context>
    <name>bw::editor::PageFigures</name>
    <message>
        <source>Change %1</source>
        <translation>%1を変更</translation>
    </message>
    <message>
        <source>No figures until this is mended. %1%2</source>
        <translation>次の点を直すまで数値は出ません。%1%2</translation>
    </message>
</context>
<context>
    <name>bw::editor::Preview</name>
    <message>
        <source>turn %1 · %2</source>
        <translation>ターン %1 · %2</translation>
    </message>
    <message>
        <source>Pseudo-language</source>
        <translation>疑似言語</translation>
    </message>
    <message>
        <source>Shows what is too long, or cannot be translated</source>
        <translation>長すぎる箇所や翻訳できない箇所がわかります</translation>
    </message>
    <message>
        <source>As recorded</source>
        <translation>記録どおり</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>%1, level %2</source>
        <translation>%1、レベル %2</translation>
    </message>
    <message>
        <source>The troop&apos;s own party</source>
        <translation>敵グループ指定のパーティ</translation>
    </message>
    <message>
        <source>As the rules say</source>
        <translation>ルールどおり</translation>
    </message>
    <message>
        <source>Replays (*.json);;All files (*)</source>
        <translation>リプレイ (*.json);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>That battle cannot be shown</source>
        <translation>その戦闘は表示できません</translation>
    </message>
    <message>
        <source>The replay cannot be opened</source>
        <translation>リプレイを開けません</translation>
    </message>
    <message>
        <source>Playing “%1”.</source>
        <translation>「%1」を再生中。</translation>
    </message>
    <message>
        <source>The rules have changed since “%1” was recorded, so the battle may differ.</source>
        <translation>「%1」の記録後にルールが変わったため、戦闘が異なる場合があります。</translation>
    </message>
    <message>
        <source>The project has changed since “%1” was recorded, and the journey differs.</source>
        <translation>「%1」の記録後にプロジェクトが変わったため、旅の内容が異なります。</translation>
    </message>
    <message>
        <source>Saved the replay “%1”.</source>
        <translation>リプレイ「%1」を保存しました。</translation>
    </message>
    <message>
        <source>The replay was not saved</source>
        <translation>リプレイを保存できませんでした</translation>
    </message>
    <message>
        <source>Open a replay</source>
        <translation>リプレイを開く</translation>
    </message>
    <message>
        <source>Save the replay</source>
        <translation>リプレイを保存</translation>
    </message>
</context>
<context>
    <name>bw::editor::ProblemList</name>
    <message>
        <source>Column %1: %2</source>
        <translation>%1 文字目: %2</translation>
    </message>
</context>
<context>
    <name>bw::editor::Project</name>
    <message>
        <source>Import a file</source>
        <translation>ファイルをインポート</translation>
    </message>
    <message>
        <source>Images, sounds and fonts (%1 %2 %3)</source>
        <translation>画像・音声・フォント (%1 %2 %3)</translation>
    </message>
    <message>
        <source>Import a sound</source>
        <translation>音声をインポート</translation>
    </message>
    <message>
        <source>Sounds (%1)</source>
        <translation>音声 (%1)</translation>
    </message>
    <message>
        <source>Import a font</source>
        <translation>フォントをインポート</translation>
    </message>
    <message>
        <source>Fonts (%1)</source>
        <translation>フォント (%1)</translation>
    </message>
    <message>
        <source>Import an image</source>
        <translation>画像をインポート</translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation>画像 (%1)</translation>
    </message>
    <message>
        <source>A file may be at most %1 MB.</source>
        <translation>ファイルは最大 %1 MB です。</translation>
    </message>
    <message>
        <source>%1 could not be imported</source>
        <translation>%1 をインポートできませんでした</translation>
    </message>
    <message>
        <source>Here it is read-only. To edit it, close it there and press Reload.</source>
        <translation>ここでは読み取り専用です。編集するには、そちらで閉じてから「再読み込み」を押してください。</translation>
    </message>
    <message>
        <source>Your work is only in this window: save a copy to keep it.</source>
        <translation>作業内容はこのウィンドウにしかありません。残すにはコピーを保存してください。</translation>
    </message>
    <message>
        <source>Edits will stay in this window until you save a copy.</source>
        <translation>コピーを保存するまで、編集はこのウィンドウにだけ残ります。</translation>
    </message>
    <message>
        <source>Your work is saved again</source>
        <translation>作業内容は再び保存されています</translation>
    </message>
    <message>
        <source>That change was not made</source>
        <translation>その変更は行われませんでした</translation>
    </message>
    <message>
        <source>%1 could be %2 or %3. Drop in the one that you mean.</source>
        <translation>%1 の候補は %2 と %3 です。使うほうをドロップしてください。</translation>
    </message>
    <message>
        <source>Missing assets filled: %1.</source>
        <translation>補った素材: %1。</translation>
    </message>
    <message>
        <source>New assets: %1.</source>
        <translation>新しい素材: %1。</translation>
    </message>
    <message>
        <source>Already in the project: %1.</source>
        <translation>プロジェクトに既存: %1。</translation>
    </message>
    <message>
        <source>Still missing: %1.</source>
        <translation>まだ不足: %1。</translation>
    </message>
</context>
<context>
    <name>bw::editor::Recipients</name>
    <message>
        <source>+ Add to a party…</source>
        <translation>+ パーティに追加…</translation>
    </message>
    <message>
        <source>+ Teach it to…</source>
        <translation>+ 習得させる…</translation>
    </message>
    <message>
        <source>+ Give it to…</source>
        <translation>+ 持たせる…</translation>
    </message>
    <message>
        <source>Give %1</source>
        <translation>%1を渡す</translation>
    </message>
    <message>
        <source>Parties</source>
        <translation>パーティ</translation>
    </message>
    <message>
        <source>Heroes</source>
        <translation>アクター</translation>
    </message>
    <message>
        <source>Enemies, as an AI rule</source>
        <translation>敵キャラ（AI ルールとして）</translation>
    </message>
    <message>
        <source>Enemies, as a drop</source>
        <translation>敵キャラ（ドロップとして）</translation>
    </message>
</context>
<context>
    <name>bw::editor::RecordCommands</name>
    <message>
        <source>Import a file…</source>
        <translation>ファイルをインポート…</translation>
    </message>
    <message>
        <source>New %1</source>
        <translation>%1を新規作成</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 をインポート</translation>
    </message>
    <message>
        <source>New sequence</source>
        <translation>シーケンスを作成</translation>
    </message>
    <message>
        <source>New troop</source>
        <translation>敵グループを作成</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>%1を複製</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1を移動</translation>
    </message>
</context>
<context>
    <name>bw::editor::RecordTags</name>
    <message>
        <source>Others have</source>
        <translation>ほかのデータのタグ</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>It has</source>
        <translation>付いているタグ</translation>
    </message>
    <message>
        <source>They all have</source>
        <translation>すべてに付いているタグ</translation>
    </message>
    <message>
        <source>Take off</source>
        <translation>外す</translation>
    </message>
    <message>
        <source>Some have</source>
        <translation>一部に付いているタグ</translation>
    </message>
    <message>
        <source>Add to the rest</source>
        <translation>残りにも追加</translation>
    </message>
    <message>
        <source>Add as a new tag</source>
        <translation>新しいタグとして追加</translation>
    </message>
    <message>
        <source>Tag %1</source>
        <translation>%1にタグを付ける</translation>
    </message>
    <message>
        <source>Untag %1</source>
        <translation>%1のタグを外す</translation>
    </message>
    <message>
        <source>Tagged %1 “%2”.</source>
        <translation>%1にタグ「%2」を付けました。</translation>
    </message>
    <message>
        <source>Took the tag “%2” off %1.</source>
        <translation>%1からタグ「%2」を外しました。</translation>
    </message>
</context>
<context>
    <name>bw::editor::Removal</name>
    <message>
        <source>Delete %1?</source>
        <translation>%1 を削除しますか？</translation>
    </message>
    <message>
        <source>They are used by %1.</source>
        <translation>%1で使われています。</translation>
    </message>
    <message>
        <source>It is used by %1.</source>
        <translation>%1で使われています。</translation>
    </message>
    <message>
        <source>A variant of it, which keeps the values that it has now</source>
        <translation>その派生です。現在の値はそのまま残ります</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Deleted %1.</source>
        <translation>%1 を削除しました。</translation>
    </message>
    <message>
        <source>Deleted %1, and put %2 in their place.</source>
        <translation>%1 を削除し、%2 に置き換えました。</translation>
    </message>
    <message>
        <source>Deleted %1, and put %2 in its place.</source>
        <translation>%1 を削除し、%2 に置き換えました。</translation>
    </message>
    <message>
        <source>Left for you to mend</source>
        <translation>手動で直す箇所</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>削除</translation>
    </message>
    <message numerus="yes">
        <source>%n place(s)</source>
        <translation>
            <numerusform>%n か所</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is left to mend.</source>
        <translation>直す箇所は残りません。</translation>
    </message>
    <message>
        <source>That leaves %1 for you to mend.</source>
        <translation>手動で直す箇所が %1 残ります。</translation>
    </message>
    <message>
        <source>Changes %1. %2 One undo takes it all back.</source>
        <translation>%1を変更します。%2 すべて一度に元に戻せます。</translation>
    </message>
    <message>
        <source>Deleted %1. The problems list has what is left to mend.</source>
        <translation>%1 を削除しました。直す箇所は問題の一覧にあります。</translation>
    </message>
    <message>
        <source>Removed %1 everywhere.</source>
        <translation>%1 をすべての箇所から削除しました。</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1を削除</translation>
    </message>
    <message>
        <source>Undo brings them back.</source>
        <translation>「元に戻す」で復活します。</translation>
    </message>
    <message>
        <source>Undo brings it back.</source>
        <translation>「元に戻す」で復活します。</translation>
    </message>
</context>
<context>
    <name>bw::editor::Replacer</name>
    <message>
        <source>Stays: it is a key, a tag or a link</source>
        <translation>対象外: キー、タグ、リンクです</translation>
    </message>
    <message>
        <source>Stays: it is in braces</source>
        <translation>対象外: 波かっこの中です</translation>
    </message>
    <message>
        <source>Stays: it would cause an error</source>
        <translation>対象外: エラーになります</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>検索中…</translation>
    </message>
    <message>
        <source>Nothing to change.</source>
        <translation>変更するものはありません。</translation>
    </message>
    <message>
        <source>%1 of %2 ticked</source>
        <translation>%2 件中 %1 件を選択</translation>
    </message>
    <message>
        <source>%1 · %2 cannot be changed</source>
        <translation>%1 · %2 件は変更不可</translation>
    </message>
    <message>
        <source>Replace “%1”</source>
        <translation>「%1」を置換</translation>
    </message>
    <message numerus="yes">
        <source>Replaced “%1” in %n place(s).</source>
        <translation>
            <numerusform>「%1」を %n か所で置換しました。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bw::editor::RouteDraft</name>
    <message>
        <source>The map is empty. Give it a size.</source>
        <translation>マップが空です。サイズを設定してください。</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>床</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>スタート</translation>
    </message>
    <message>
        <source>a rest</source>
        <translation>休憩地点</translation>
    </message>
    <message>
        <source>a goal</source>
        <translation>ゴール</translation>
    </message>
    <message>
        <source>a zone, %1% a step</source>
        <translation>ゾーン（1歩あたり %1%）</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3</source>
        <translation>%1 列 %2 行: %3</translation>
    </message>
    <message>
        <source>Paint the route</source>
        <translation>ルートを塗る</translation>
    </message>
    <message>
        <source>Place a troop</source>
        <translation>敵グループを配置</translation>
    </message>
    <message>
        <source>Add zone</source>
        <translation>ゾーンを追加</translation>
    </message>
    <message>
        <source>Move zone</source>
        <translation>ゾーンを移動</translation>
    </message>
    <message>
        <source>Move encounter</source>
        <translation>エンカウントを移動</translation>
    </message>
    <message>
        <source>Clear a cell</source>
        <translation>マスをクリア</translation>
    </message>
    <message>
        <source>Remove zone</source>
        <translation>ゾーンを削除</translation>
    </message>
    <message>
        <source>Remove encounter</source>
        <translation>エンカウントを削除</translation>
    </message>
    <message>
        <source>Resize the route</source>
        <translation>ルートのサイズを変更</translation>
    </message>
</context>
<context>
    <name>bw::editor::SampleStage</name>
    <message>
        <source>The running fight</source>
        <translation>進行中の戦闘</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>A list of skills</source>
        <translation>スキルの一覧</translation>
    </message>
    <message>
        <source>Choosing a target</source>
        <translation>対象の選択</translation>
    </message>
    <message>
        <source>An action</source>
        <translation>行動</translation>
    </message>
    <message>
        <source>A message</source>
        <translation>メッセージ</translation>
    </message>
    <message>
        <source>Inspecting</source>
        <translation>調べる</translation>
    </message>
    <message>
        <source>Spoils</source>
        <translation>報酬</translation>
    </message>
    <message>
        <source>Defeat</source>
        <translation>敗北</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 を使う</translation>
    </message>
</context>
<context>
    <name>bw::editor::ScalarNode</name>
    <message>
        <source>by class</source>
        <translation>職業</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1の名前を変更</translation>
    </message>
    <message>
        <source>%1 already goes by “%2”.</source>
        <translation>「%2」は %1 がすでに使っています。</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1（見つかりません）</translation>
    </message>
</context>
<context>
    <name>bw::editor::ScreenCanvas</name>
    <message>
        <source>Add part</source>
        <translation>パーツを追加</translation>
    </message>
    <message>
        <source>Add widget</source>
        <translation>ウィジェットを追加</translation>
    </message>
    <message>
        <source>Align %1</source>
        <translation>%1を整列</translation>
    </message>
    <message>
        <source>Resize %1</source>
        <translation>%1のサイズを変更</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1を移動</translation>
    </message>
</context>
<context>
    <name>bw::editor::SequenceTimeline</name>
    <message>
        <source>User</source>
        <translation>使用者</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>Allies</source>
        <translation>味方</translation>
    </message>
    <message>
        <source>Other foes</source>
        <translation>ほかの相手</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>ヒット</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>カメラ</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>効果</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>効果音</translation>
    </message>
    <message>
        <source>Step forwards</source>
        <translation>前に出る</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>後ろに下がる</translation>
    </message>
    <message>
        <source>Knock back</source>
        <translation>ノックバック</translation>
    </message>
    <message>
        <source>%1 records share this sequence, and a change is a change to all of them.</source>
        <translation>このシーケンスは %1 件のデータで共有されており、変更はすべてに反映されます。</translation>
    </message>
    <message>
        <source>Add clip</source>
        <translation>クリップを追加</translation>
    </message>
    <message>
        <source>Remove clip</source>
        <translation>クリップを削除</translation>
    </message>
    <message>
        <source>Change clip</source>
        <translation>クリップを変更</translation>
    </message>
</context>
<context>
    <name>bw::editor::SourceWatcher</name>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n 個のファイル</numerusform>
        </translation>
    </message>
    <message>
        <source>Reload %1</source>
        <translation>%1 を再読み込み</translation>
    </message>
    <message>
        <source>Reloaded %1.</source>
        <translation>%1 を再読み込みしました。</translation>
    </message>
</context>
<context>
    <name>bw::editor::SpoilFigures</name>
    <message>
        <source>gains no level</source>
        <translation>レベルは上がりません</translation>
    </message>
    <message numerus="yes">
        <source>level %1 after %n victory(s)</source>
        <translation>
            <numerusform>%n 勝でレベル %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bw::editor::StepTimeline</name>
    <message>
        <source>The timeline returns once the errors are mended.</source>
        <translation>エラーを直すとタイムラインが再び表示されます。</translation>
    </message>
    <message>
        <source>The timeline returns once the errors that the preview shows are mended.</source>
        <translation>プレビューに出ているエラーを直すと、タイムラインが再び表示されます。</translation>
    </message>
    <message>
        <source>It cannot be performed here, so it has no timeline.</source>
        <translation>ここでは実行できないため、タイムラインはありません。</translation>
    </message>
</context>
<context>
    <name>bw::editor::StringsTransfer</name>
    <message>
        <source>Sheets (*.csv)</source>
        <translation>シート (*.csv)</translation>
    </message>
    <message>
        <source>XLIFF files (*.xlf)</source>
        <translation>XLIFF ファイル (*.xlf)</translation>
    </message>
    <message>
        <source>Export the texts</source>
        <translation>テキストを書き出す</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 を書き出しました。</translation>
    </message>
    <message>
        <source>The texts were not exported</source>
        <translation>テキストを書き出せませんでした</translation>
    </message>
    <message>
        <source>Import translations</source>
        <translation>翻訳をインポート</translation>
    </message>
    <message>
        <source>Translations (*.xlf *.xliff *.csv);;All files (*)</source>
        <translation>翻訳 (*.xlf *.xliff *.csv);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>The translations were not imported</source>
        <translation>翻訳をインポートできませんでした</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>ほか %1 件。</translation>
    </message>
    <message>
        <source>Imported into “%1”. Changed: %2. Unchanged: %3.</source>
        <translation>「%1」にインポートしました。変更: %2。変更なし: %3。</translation>
    </message>
</context>
<context>
    <name>bw::editor::SummaryWords</name>
    <message>
        <source>yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>no</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 または %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 かつ %2</translation>
    </message>
    <message>
        <source>always</source>
        <translation>常に</translation>
    </message>
    <message>
        <source>%1 where %2</source>
        <translation>%1（条件: %2）</translation>
    </message>
    <message>
        <source>target</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>targets</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>the user</source>
        <translation>使用者</translation>
    </message>
    <message>
        <source>foe</source>
        <translation>相手</translation>
    </message>
    <message>
        <source>foes</source>
        <translation>相手</translation>
    </message>
    <message>
        <source>ally</source>
        <translation>味方</translation>
    </message>
    <message>
        <source>allies</source>
        <translation>味方</translation>
    </message>
    <message>
        <source>other ally</source>
        <translation>ほかの味方</translation>
    </message>
    <message>
        <source>other allies</source>
        <translation>ほかの味方</translation>
    </message>
    <message>
        <source>hero</source>
        <translation>アクター</translation>
    </message>
    <message>
        <source>heroes</source>
        <translation>アクター</translation>
    </message>
    <message>
        <source>enemy</source>
        <translation>敵キャラ</translation>
    </message>
    <message>
        <source>enemies</source>
        <translation>敵キャラ</translation>
    </message>
    <message>
        <source>battler</source>
        <translation>バトラー</translation>
    </message>
    <message>
        <source>battlers</source>
        <translation>バトラー</translation>
    </message>
    <message>
        <source>reserve hero</source>
        <translation>控えのアクター</translation>
    </message>
    <message>
        <source>reserve heroes</source>
        <translation>控えのアクター</translation>
    </message>
    <message>
        <source>hidden enemy</source>
        <translation>隠れた敵キャラ</translation>
    </message>
    <message>
        <source>hidden enemies</source>
        <translation>隠れた敵キャラ</translation>
    </message>
    <message>
        <source>the source</source>
        <translation>付加した者</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>fallen %1</source>
        <comment>one battler</comment>
        <translation>戦闘不能の%1</translation>
    </message>
    <message>
        <source>fallen %1</source>
        <comment>several battlers</comment>
        <translation>戦闘不能の%1</translation>
    </message>
    <message>
        <source>%1 random %2</source>
        <translation>ランダムな%2 %1 体</translation>
    </message>
    <message>
        <source>the %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>all %1</source>
        <translation>%1全体</translation>
    </message>
    <message>
        <source>one %1</source>
        <translation>%1単体</translation>
    </message>
    <message>
        <source>a random %1</source>
        <translation>ランダムな%1</translation>
    </message>
    <message>
        <source>the first %1</source>
        <translation>先頭の%1</translation>
    </message>
    <message>
        <source>the weakest %1</source>
        <translation>最も弱った%1</translation>
    </message>
    <message>
        <source>the best %1</source>
        <translation>最適な%1</translation>
    </message>
    <message>
        <source>%1 “%2”, %3</source>
        <translation>%1「%2」、%3</translation>
    </message>
    <message>
        <source>%1, said by %2</source>
        <translation>%1（%2 のセリフ）</translation>
    </message>
</context>
<context>
    <name>bw::editor::TableColumns</name>
    <message>
        <source>%1 cost</source>
        <translation>消費%1</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>ダメージ</translation>
    </message>
    <message>
        <source>Damage per %1</source>
        <translation>%1あたりのダメージ</translation>
    </message>
    <message>
        <source>Its price in a skill list that has one, or else its own cost.</source>
        <translation>スキルリストに価格があればその値、なければスキル自身のコストです。</translation>
    </message>
    <message>
        <source>The formula of its first step that damages or heals.</source>
        <translation>ダメージか回復を行う最初のステップの計算式です。</translation>
    </message>
    <message>
        <source>Formulas</source>
        <translation>計算式</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>データ</translation>
    </message>
</context>
<context>
    <name>bw::editor::TableCommands</name>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>this cell</source>
        <translation>このセル</translation>
    </message>
    <message>
        <source>%1 cells</source>
        <translation>%1 セル</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1を設定</translation>
    </message>
    <message>
        <source>Add %1 to %2</source>
        <translation>%2に %1 を足す</translation>
    </message>
    <message>
        <source>Subtract %1 from %2</source>
        <translation>%2から %1 を引く</translation>
    </message>
    <message>
        <source>Multiply %2 by %1</source>
        <translation>%2に %1 を掛ける</translation>
    </message>
    <message>
        <source>Divide %2 by %1</source>
        <translation>%2を %1 で割る</translation>
    </message>
    <message>
        <source>Set Name</source>
        <translation>名前を設定</translation>
    </message>
    <message>
        <source>Fill down</source>
        <translation>下へコピー</translation>
    </message>
    <message>
        <source>Select the cell to copy and the cells under it.</source>
        <translation>コピーするセルと、その下のセルを選んでください。</translation>
    </message>
    <message>
        <source>Clear cells</source>
        <translation>セルをクリア</translation>
    </message>
    <message numerus="yes">
        <source>Copied %n cell(s)</source>
        <translation>
            <numerusform>%n セルをコピーしました</numerusform>
        </translation>
    </message>
    <message>
        <source>The clipboard holds no cells.</source>
        <translation>クリップボードにセルがありません。</translation>
    </message>
    <message>
        <source>the pasted rows</source>
        <translation>貼り付けた行</translation>
    </message>
    <message>
        <source>%1 by %2 cells do not fit from here. To add records, copy the rows with a header that has “name”.</source>
        <translation>%1 × %2 のセルはここからでは収まりません。データを追加するには、「name」を含む見出し行と一緒にコピーしてください。</translation>
    </message>
    <message>
        <source>Paste cells</source>
        <translation>セルを貼り付け</translation>
    </message>
</context>
<context>
    <name>bw::editor::TableGrid</name>
    <message>
        <source>%1 cells</source>
        <translation>%1 セル</translation>
    </message>
    <message>
        <source>%1 cells · sum %2 · average %3</source>
        <translation>%1 セル · 合計 %2 · 平均 %3</translation>
    </message>
</context>
<context>
    <name>bw::editor::TemplateNode</name>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>アイコン</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>A quarter of a second</source>
        <translation>0.25秒</translation>
    </message>
    <message>
        <source>Half a second</source>
        <translation>0.5秒</translation>
    </message>
    <message>
        <source>A second</source>
        <translation>1秒</translation>
    </message>
    <message>
        <source>Accent</source>
        <translation>アクセント</translation>
    </message>
    <message>
        <source>Good news</source>
        <translation>良い知らせ</translation>
    </message>
    <message>
        <source>Bad news</source>
        <translation>悪い知らせ</translation>
    </message>
    <message>
        <source>Charging</source>
        <translation>チャージ中</translation>
    </message>
    <message>
        <source>Dim</source>
        <translation>控えめ</translation>
    </message>
    <message>
        <source>Your own, such as #ff8040</source>
        <translation>任意の色（例: #ff8040）</translation>
    </message>
    <message>
        <source>Its battler</source>
        <translation>そのバトラー</translation>
    </message>
    <message>
        <source>The user</source>
        <translation>使用者</translation>
    </message>
    <message>
        <source>The target</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>The turn</source>
        <translation>ターン数</translation>
    </message>
    <message>
        <source>The battle</source>
        <translation>戦闘</translation>
    </message>
    <message>
        <source>The party&apos;s money</source>
        <translation>パーティの所持金</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>変数</translation>
    </message>
</context>
<context>
    <name>bw::editor::TextCommands</name>
    <message>
        <source>And %1 more.</source>
        <translation>ほか %1 件。</translation>
    </message>
    <message>
        <source>Open a text folder</source>
        <translation>テキストフォルダを開く</translation>
    </message>
    <message>
        <source>The folder could not be opened</source>
        <translation>フォルダを開けませんでした</translation>
    </message>
    <message>
        <source>Where to keep your working copy</source>
        <translation>作業用コピーの保存先</translation>
    </message>
    <message>
        <source>Battlewright projects (*.battle)</source>
        <translation>Battlewright プロジェクト (*.battle)</translation>
    </message>
    <message>
        <source>%1 is the project that is open. Choose another name.</source>
        <translation>%1 は開いているプロジェクトです。別の名前にしてください。</translation>
    </message>
    <message>
        <source>The project cannot be linked just now</source>
        <translation>今はプロジェクトをリンクできません</translation>
    </message>
    <message>
        <source>Link to a text folder</source>
        <translation>テキストフォルダにリンク</translation>
    </message>
    <message>
        <source>Edits are now written to %1</source>
        <translation>今後、編集は %1 に書き込まれます</translation>
    </message>
    <message>
        <source>Write as a text folder</source>
        <translation>テキストフォルダに書き出す</translation>
    </message>
    <message>
        <source>The folder could not be written</source>
        <translation>フォルダに書き込めませんでした</translation>
    </message>
    <message>
        <source>Wrote the project to %1</source>
        <translation>プロジェクトを %1 に書き込みました</translation>
    </message>
    <message>
        <source>Your changes were written</source>
        <translation>変更を書き込みました</translation>
    </message>
    <message>
        <source>The folder also has changes that this project lacks, and they were kept: %1. To take them up, link to the folder.</source>
        <translation>フォルダにはこのプロジェクトにない変更もあり、そのまま残しました: %1。取り込むにはフォルダにリンクしてください。</translation>
    </message>
</context>
<context>
    <name>bw::editor::Timeline</name>
    <message>
        <source>Turn %1 · %2</source>
        <translation>ターン %1 · %2</translation>
    </message>
    <message>
        <source>An event runs</source>
        <translation>イベント実行</translation>
    </message>
</context>
<context>
    <name>bw::editor::TroopWatch</name>
    <message>
        <source>Cannot be played</source>
        <translation>プレイできません</translation>
    </message>
    <message>
        <source>Has faults</source>
        <translation>不具合あり</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>未判定</translation>
    </message>
    <message>
        <source>%1 · goal %2</source>
        <translation>%1 · 目標 %2</translation>
    </message>
    <message>
        <source>%1 turns · goal %2</source>
        <translation>%1 ターン · 目標 %2</translation>
    </message>
    <message>
        <source>%1 life · goal %2</source>
        <translation>ライフ %1 · 目標 %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 · %n turn(s)</source>
        <translation>
            <numerusform>%1 · %n ターン</numerusform>
        </translation>
    </message>
    <message>
        <source>No goal</source>
        <translation>目標なし</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>達成</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>未達成</translation>
    </message>
    <message>
        <source>Has errors</source>
        <translation>エラーあり</translation>
    </message>
    <message>
        <source>%1 · %2 bot</source>
        <translation>%1 · %2ボット</translation>
    </message>
    <message>
        <source>%1 battles</source>
        <translation>%1 戦</translation>
    </message>
</context>
<context>
    <name>bw::editor::Tuner</name>
    <message>
        <source>Tune %1 of %2</source>
        <translation>%2の%1を調整</translation>
    </message>
    <message>
        <source>Type a win rate from 0 to 100.</source>
        <translation>0～100 の勝率を入力してください。</translation>
    </message>
    <message>
        <source>Type a number of turns above 0.</source>
        <translation>0 より大きいターン数を入力してください。</translation>
    </message>
    <message>
        <source>Type a share of life from 0 to 100.</source>
        <translation>0～100 のライフの割合を入力してください。</translation>
    </message>
    <message>
        <source>Tune %1</source>
        <translation>%1を調整</translation>
    </message>
</context>
<context>
    <name>bw::editor::TurnFigures</name>
    <message>
        <source>Make a troop, and its order of turns will show here.</source>
        <translation>敵グループを作成すると、ここに行動順が表示されます。</translation>
    </message>
    <message>
        <source>Nobody gets a turn. Check the speed and the gauge fill.</source>
        <translation>誰にもターンが来ません。速度とゲージ増加量を確認してください。</translation>
    </message>
    <message>
        <source>The first %1 seconds, by battle turns.</source>
        <translation>最初の %1 秒間を、戦闘ターンごとに示します。</translation>
    </message>
    <message>
        <source>In order, by battle turns.</source>
        <translation>戦闘ターンごとの順番です。</translation>
    </message>
    <message>
        <source>after %1 seconds</source>
        <translation>%1 秒後</translation>
    </message>
    <message>
        <source>on turn %1</source>
        <translation>ターン %1</translation>
    </message>
</context>
<context>
    <name>bw::editor::UnusedRecords</name>
    <message>
        <source>Only for what is unused too, such as %1</source>
        <translation>%1 など、未使用のデータだけが使っています</translation>
    </message>
    <message numerus="yes">
        <source>%n unused record(s)</source>
        <translation>
            <numerusform>未使用のデータ %n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1を削除</translation>
    </message>
    <message>
        <source>Deleted %1. Undo brings them back.</source>
        <translation>%1を削除しました。「元に戻す」で復活します。</translation>
    </message>
</context>
<context>
    <name>bw::editor::Variant</name>
    <message>
        <source>%1 (missing)</source>
        <translation>%1（見つかりません）</translation>
    </message>
    <message>
        <source>%1 variant</source>
        <translation>%1 の派生</translation>
    </message>
    <message>
        <source>New variant of %1</source>
        <translation>%1 の派生を作成</translation>
    </message>
    <message>
        <source>Follow %1</source>
        <translation>%1 に従う</translation>
    </message>
    <message>
        <source>Detach from %1</source>
        <translation>%1 から切り離す</translation>
    </message>
</context>
<context>
    <name>bw::editor::VocabularyFigures</name>
    <message>
        <source>New %1</source>
        <translation>%1を新規作成</translation>
    </message>
    <message>
        <source>The other %1 are under %2 in the side bar.</source>
        <translation>残りの %1 件はサイドバーの「%2」にあります。</translation>
    </message>
</context>
<context>
    <name>bw::editor::WinGraph</name>
    <message>
        <source>%1% → %2%</source>
        <translation>%1% → %2%</translation>
    </message>
</context>
<context>
    <name>bw::editor::WindowSlices</name>
    <message>
        <source>The image was not imported</source>
        <translation>画像をインポートできませんでした</translation>
    </message>
    <message>
        <source>Change the window image</source>
        <translation>ウィンドウ画像を変更</translation>
    </message>
</context>
</TS>
