desktop-generic-name = ヘビゲーム
desktop-comment = 腹ぺこのヘビを操ろう。自分をかまないようにご用心
desktop-keywords = ヘビ;へび;蛇;スネーク;アーケード;snake;
desktop-description = なめらかに動き、すばやい操作にもしっかり応えるヘビゲーム。ラッシュをはじめとする4つのモード、アレンジ、集めて楽しいメダルとヘビ、デイリー、冒険、パズル、ステージエディタ、リプレイ、最大8人の対戦、必ず勝つ自動プレイを収録しています。
desktop-replay = Copperheadのリプレイ
