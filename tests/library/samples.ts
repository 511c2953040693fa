// A small record in each format, with as many of the format's features as fit.

export const PGN = `[Event "Café \\"Open\\""]
[Site "?"]
[Date "2024.05.01"]
[Round "1"]
[White "Müller"]
[Black "Ødegård"]
[Result "1-0"]

{Opening.} 1. e4 {[%clk 0:05:00] [%emt 0:00:01.5]} 1... e5 $2 {Bold.} (1... c5
2. Nf3 (2. c3) 2... d6) 2. Nf3 Nc6 3. Bc4 Nf6 4. O-O 1-0

`;

export const KIF = `#KIF version=2.0 encoding=UTF-8
先手：山田
後手：佐藤
棋戦：練習対局
手合割：平手
手数----指手---------消費時間--
*対局前
   1 ７六歩(77)   ( 0:02/00:00:02)
   2 ３四歩(33)   ( 1:05/00:01:05)+
*角道を開ける
&しおり
   3 ２二角成(88) ( 0:06/00:00:08)
   4 同　銀(31)   ( 0:01/00:01:06)
   5 ４五角打     ( 0:03/00:00:11)
   6 投了         ( 0:09/00:01:15)
まで5手で先手の勝ち

変化：2手
   2 ８四歩(83)
   3 ２六歩(27)   +

変化：3手
   3 ６八銀(79)
   4 中断
まで3手で中断
`;

export const KI2 = `先手：山田
後手：佐藤
手合割：平手

▲７六歩    △３四歩    ▲２二角成  △同　銀    ▲４五角
まで5手で先手の勝ち
`;

export const CSA = `V2.2
N+山田
N-佐藤
$EVENT:練習対局, 第1局
PI
+
+7776FU,T2
-3334FU
T65
'*角道, 開ける
+8822UM
-3122GI
+0045KA
%TORYO
`;

export const SHOGI_MOVES = '7g7f 3c3d 8h2b+ 3a2b B*4e';
export const USI = `position startpos moves ${SHOGI_MOVES}\n`;

export const JKF = `{
  "header": { "先手": "山田" },
  "moves": [
    {},
    { "move": { "color": 0, "from": { "x": 7, "y": 7 }, "to": { "x": 7, "y": 6 }, "piece": "FU" } },
    { "move": { "to": { "x": 3, "y": 4 }, "piece": "FU" }, "time": { "now": { "m": 1, "s": 5 } } },
    { "move": { "from": { "x": 8, "y": 8 }, "to": { "x": 2, "y": 2 }, "piece": "KA", "promote": true } },
    { "move": { "same": true, "piece": "GI" }, "comments": ["{\\"}"] },
    { "move": { "to": { "x": 4, "y": 5 }, "piece": "KA" } },
    { "special": "TORYO" }
  ]
}
`;

export const XIANGQI_MOVES = 'h2e2 h9g7 h0g2 i9h9';
export const CHINESE = '[Game "Chinese Chess"]\n[Red "张三"]\n\n1. 炮二平五 马８进７\n2. 马二进三 车９平８ *\n';
export const TRADITIONAL = '[Game "Chinese Chess"]\n[Red "張三"]\n\n1. 炮二平五 馬８進７\n2. 馬二進三 車９平８ *\n';
export const WXF = 'FORMAT  WXF\nRED     Wang;;;\nSTART{\n 1. C2.5 H8+7  2. H2+3! R9.8\n}END\n';
