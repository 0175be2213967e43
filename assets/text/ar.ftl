### Machine-translated, and not yet read by a native speaker.

## This language. docs/contributors/translating.md says how to add another.

language-code = ar
language-name = العربية
language-direction = rtl
list-comma = { "، " }
languages-auto = حسب لغة الجهاز
voice-lacks-own = لا يوجد صوت عربي في هذا الجهاز، لذلك لا تستطيع اللعبة النطق. يمكنك إضافة صوت من إعدادات الجهاز.
voice-lacks-other = بعض الكلمات لا تُنطق: لا يوجد في هذا الجهاز صوت بلغتها.
draft-checked = { $file }: mistakes: { $flaws }. Messages not yet translated: { $missing }.
draft-unreadable = { $file } is not UTF-8 text of up to { $mib } MiB. Save it as plain text, in UTF-8.

## Words that many screens use

back = رجوع
ok = حسنًا
cancel = إلغاء
wait = يُرجى الانتظار
read-on = متابعة القراءة
    .press = ضغطة لمتابعة القراءة
scan-step = الضغط للتنقل، والانتظار للاختيار.
scan-resting = استراحة. ضغطة للمتابعة.
stars =
    { $won } من { $all ->
        [zero] { $all } نجمة
        [one] نجمة واحدة
        [two] نجمتين
        [few] { $all } نجوم
        [many] { $all } نجمة
       *[other] { $all } نجمة
    }
medal-par = أقل الخطوات
medal-gems = كل الجواهر
medal-perfect = الكل ممتاز
medal-unguided = بلا مرشد
spoken-medal = ميدالية: { $medal }
spoken-figure = { $name } { $value }

## The title and quitting

title = Beatcrawl
title-play = هيا نلعب
quit = خروج
quit-question = الخروج من اللعبة؟
    .text =
        { $unsaved ->
            [0] { "" }
           *[other] بعض تقدّمك لم يُحفظ بعد. ستحاول اللعبة مرة أخرى.
        }
    .no = بقاء
    .yes = خروج

## Choosing a level

levels = المراحل
levels-night = الليل
    .hint = مراحل أصعب، لكل منها إيقاعها الخاص.
levels-reading = جارٍ البحث عن مراحلك
levels-own = مراحلك
    .about = المراحل الموجودة في { $place }، وكل مرحلة تُسحب إلى النافذة.
    .readme = المراحل ({ "\u200E" }.ron) والحزم ({ "\u200E" }.zip) التي في هذا المجلد تظهر في «مراحلك».
levels-endless = بلا نهاية
    .hint = ثلاثة قلوب، وتحف للاختيار، وصعوبة تزداد دائمًا.
levels-best = الأفضل { $score }
levels-broken = تالفة
level-refused = تعذّر فتح هذه المرحلة. إلى مؤلفها: { $why }
levels-namesake = { $name } ({ $mark })
levels-remove = إزالة مرحلة
levels-remove-question = إزالة { $name }؟
    .text =
        { $browser ->
            [0] تبقى نجومك، ويوضع ملف المرحلة جانبًا ولا يُحذف.
           *[other] تبقى نجومك. لاستعادة المرحلة يكفي فتح ملفها أو رابطها من جديد.
        }
    .no = إبقاؤها
    .yes = إزالتها
set-kept = المجموعة { $name } الآن في «مراحلك».

## Making a level by playing

make = صنع مرحلة
    .hint = ضغطاتك مع الموسيقى تتحول إلى أعداء.
    .text = لنختر الموسيقى.
make-how = لنضغط مع الموسيقى بأي إيقاع يعجبك، مع بعض السكتات. وعند الانتهاء نتوقف عن الضغط.
make-done = هل هذه مرحلتك؟
    .text =
        { $count ->
            [zero] لن يكون هناك أعداء.
            [one] ستصبح ضغطتك عدوًا واحدًا.
            [two] ستصبح ضغطاتك عدوين.
            [few] ستصبح ضغطاتك { $count } أعداء.
            [many] ستصبح ضغطاتك { $count } عدوًا.
           *[other] ستصبح ضغطاتك { $count } عدو.
        }
    .yes = نعم، لنحفظها
make-nothing = لم تأتِ أي ضغطة على النبضة
    .text = كل ضغطة على النبضة تصبح عدوًا. لنضغط مع الموسيقى حين تصل العلامة إلى هدفها.
make-naming = لنختر لها اسمًا
make-name-blue = دبكة الهلام
make-name-bat = رقصة الخفاش
make-name-ghost = فالس الشبح
make-name-crab = تمايل السلطعون
make-name-star = قفزة النجمة
make-name-toadstool = موكب الفطر
make-share = مشاركتها
    .hint =
        { $song ->
            [0] حفظ ملف لإهدائه إلى الأصدقاء. فيه اسمك.
           *[other] حفظ ملف لإهدائه إلى الأصدقاء. فيه اسمك والأغنية.
        }

## In a level

level-opening = جارٍ فتح { $name }
level-by = من تأليف { $author }
level-start = ضغطة للبدء
level-watch = ضغطة للمشاهدة
level-carry-on = متابعة
level-room = الغرفة { $room }
level-again = البدء من جديد
level-again-question = نبدأ من جديد؟
    .text = سيضيع مكانك في الغرفة { $room }.
    .no = البقاء في مكاني
level-leave = مغادرة المرحلة
level-pausing = سنتوقف مؤقتًا
level-reloaded = أُعيد التحميل.
level-no-bot = لا يستطيع اللاعب الآلي لعب هذه المرحلة: { $why }
level-hearts =
    { $left ->
        [zero] لم تبقَ قلوب
        [one] القلب الأخير
        [two] بقي قلبان
        [few] بقيت { $left } قلوب
        [many] بقي { $left } قلبًا
       *[other] بقي { $left } قلب
    }
news-vault = خزنة. { vault-aim }. ضغطة لإطلاق الكرة
news-vault-untimed = خزنة. ضغطة لإطلاق الكرة
news-ball-lost = ضاعت الكرة
news-ball-lost-serve = ضاعت الكرة. ضغطة لإطلاق كرة أخرى
news-vault-cleared = انفتح الطريق. المكافأة { $points }
news-vault-skipped = تخطّينا الخزنة
pause = توقف مؤقت
pause-score = نتيجتك حتى الآن { $score }. تبقى محفوظة عند المغادرة.
pause-skip-vault = تخطّي الخزنة
    .hint = لن تفوتك إلا مكافأتها.

## Results

results-cleared = اكتملت مرحلة { $name }
results-no-hearts = نفدت القلوب
results-replay-over = انتهى التسجيل
results-solving = جارٍ عدّ ميدالياتك
results-stop = للمتابعة، لنتوقف عن الضغط.
results-new-best = رقم قياسي جديد بهذه الإعدادات!
results-best = أفضل نتيجة لك بهذه الإعدادات { $score }.
results-earlier-settings = هكذا كان لعبك في معظم المرحلة.
results-next = المرحلة التالية
results-play = اللعب مرة أخرى
results-watch = المشاهدة مرة أخرى
results-practise = لنتدرّب
    .hint = الجزء الذي سبّب أكبر ضرر. لا يغيّر شيئًا من نجومك أو نتائجك.
results-practice = تدريب
results-suggestion = عرض اقتراح

## Help

help = مساعدة
topic-playing = طريقة اللعب
    .text = نضغط على النبضة لنقفز غرفة واحدة. يرفع الأعداء دروعهم وينزلونها وفق نمط. نضرب حين ينزل الدرع. الانتظار يكلّف بعض النقاط، لكنه لا يكلّف نجمة أبدًا، ولا أحد يموت.
topic-hazards = الفخاخ والجواهر والنطّاطات
    .text = الفخ يؤذي من يقف عليه حين ينطلق، فلنخطط للعبور. ولأخذ جوهرة أو ركوب نطّاطة، نقفز إليها في إحدى خطواتها المفتوحة.
topic-guide = المرشد
    .text = المرشد هو النقطة الكبيرة والرنّة. وحين يغيب نتبع الأنماط: فالأعداء والفخاخ والجواهر والنطّاطات تُظهر خطواتها المفتوحة وتغنّيها. يمكن إبقاؤه دائمًا من الإعدادات، ثم التوقيت، ثم المرشد.
topic-memory = النداء والظلام والسكون
    .text = بعض الأعداء يغنّون نداءً. وحين ينزل الدرع نردّده بالضغط. قبل الظلام نتعلم الأنماط، ثم نحفظها في الذاكرة. وفي السكون تتوقف الموسيقى، فنحافظ على النبض بأنفسنا.
topic-vaults = الخزائن
    .text = نكسر الجدار لنتابع. نضغط حين تهبط الكرة: الضغطة المبكرة ترسلها يسارًا، والمتأخرة يمينًا. الكرة الضائعة لا تكلّف إلا نقطة من المكافأة. ويمكن تخطّي الخزنة من قائمة التوقف المؤقت.
topic-ear = اللعب بالسمع
    .text = قبيل كل خطوة، الرنّة الصافية تعني الضغط، والطَّرْقة المكتومة تعني الانتظار. والصفير الناعم يعني أن الطريق خالٍ، وتعلو نغمته كلما اقترب شيء.
topic-pausing = التوقف المؤقت
    .text = يكفي التوقف عن الضغط. بعد عدّ تنازلي تُفتح قائمة التوقف المؤقت، ولا يكلّف الانتظار شيئًا. وزر Escape يوقف اللعب فورًا.
topic-helpers = للمرافقين
    .text = { help-helpers-key }
sounds = الأصوات
    .entry = سماع الأصوات
    .text = لنختر صوتًا لنسمعه.
sound-opening = ضغطة في الخطوة التالية
sound-shut = انتظار
sound-path = الطريق خالٍ
sound-facing = شيء يسدّ الطريق
sound-open-trap = الفخ آمن
sound-open-gem = الجوهرة تلمع
sound-open-spring = النطّاطة جاهزة
sound-dark-ahead = أمامنا ظلام
sound-hop = قفزة
sound-strike = ضربة
sound-bounce = ارتداد
sound-early = قبل الوقت
sound-late = بعد الوقت
sound-trap = فخ
sound-gem = جوهرة
sound-brick = طوبة تنكسر على اليسار
sound-lost = ضاعت الكرة

## Fitting and the switch test

fit = مواءمة اللعبة لي
    .hint = دقيقة أو دقيقتان من الضغط لإيجاد إعدادات تناسبك.
    .start = بدء
    .stop = إيقاف المواءمة
    .done =
        { $presses ->
            [0] انتهينا.
           *[other] عمل رائع! يمكنك التوقف الآن.
        }
fit-no-press = لم تصل أي ضغطة
    .text = لذلك تعذّر القياس. لنحاول من جديد، ولنضغط عند إشارة الضوء أو العلامة. «اختبار مفتاحي» في الإعدادات يبيّن هل تصل ضغطاتك.
proposal = ضغطات رائعة!
    .nothing = اللعبة تناسبك كما هي.
    .yes = نعم، من فضلك
    .no = لا، شكرًا
proposal-change = «{ $setting }» من { $old } إلى { $new }
switch-test = اختبار المفتاح
    .entry = اختبار مفتاحي
    .hint = يعرض ما يرسله مفتاحك، وما تستبعده المرشِّحات.
    .text = يمكنك الضغط كما يحلو لك. ولفتح القائمة يكفي التوقف عن الضغط.
    .countdown = القائمة بعد { $seconds } ث
    .again = متابعة الاختبار
    .line = { $name }، { $ms } مللي ثانية: { $fate }
    .spoken = { $name }: { $fate }
    .waiting = قيد الانتظار
    .counted = محسوب
    .ignored = متجاهَل، { $why }

## Profiles

who = من سيلعب؟
    .new = شخص جديد
profiles = الملفات الشخصية
    .text = هذا ملف { $name }.
    .new = ملف شخصي جديد
    .choose-name = اختيار اسم
    .remove = إزالة هذا الملف الشخصي
    .bring-back = إرجاع ملف شخصي
    .brought-back = عاد ملف { $name }.
profiles-remove-question = إزالة ملف { $name }؟
    .text = يوضع جانبًا، ويمكن إرجاعه.
    .no = إبقاؤه
    .yes = إزالته
profiles-are-you = هل أنت { $name }؟
    .text = لهذا الملف الشخصي طريقته الخاصة في التحكم بالقوائم. لن يُفتح إلا باختيار «نعم».
    .no = لا
    .yes = نعم
    .lapse = لم يُفتح ملف { $name }.
profile-first-name = لاعب
profile-names = ثعلب، قندس، باندا، نمر، عصفور، دلفين، كوالا، غُرَير، بطريق، زيبرا، قنفذ، لاما
profile-unreadable = تعذّرت قراءة ملفك الشخصي: { $why }. وقد تُرك كما هو.
profile-from-copy = تلف ملفك الشخصي، فحُمّلت آخر نسخة سليمة منه.
profile-lost = تلف ملفك الشخصي وليست له نسخة سليمة، لذلك سيبدأ من جديد.
profile-damage-kept = ما تلف محفوظ في المجلد «{ $folder }».
profile-newer = ملفك الشخصي من إصدار أحدث من Beatcrawl. سيُترك كما هو، ويُحفظ لعبك هنا بجانبه.
profile-bad-setting = عاد أحد الإعدادات المحفوظة إلى قيمته الافتراضية: { $why }.
carry-file = حفظ في ملف
    .hint = لاستعادته يكفي سحب الملف إلى اللعبة.
    .title = الملف الشخصي
carry-bookmark = حفظ في إشارة مرجعية
    .hint = الإشارة المرجعية تعيد إعداداتك ونجومك.
    .title = لنحفظ إشارة مرجعية للصفحة الآن
    .text = حتى ضغطتك التالية، يحمل عنوان الصفحة إعداداتك ونجومك كما هي اليوم. وكل من يحصل على هذا العنوان يستطيع قراءتها.
    .page-title = Beatcrawl: { $name }
restore-done = استُعيد ملف { $name }.
restore-renamed = استُعيد الملف باسم { $name }. أما ملف { $other } الذي كان هنا فلم يتغير.
restore-same = ملف { $name } موجود هنا بالفعل، بالإعدادات نفسها.
restore-question = استعادة إعدادات { $name }؟
    .text = لقد تغيّرت منذ إنشاء هذه النسخة. الاستعادة تغيّر { $changes }. وتبقى النجوم.
    .no = إبقاؤها كما هي
    .yes = استعادتها

## Replays, reports and files

records-kept = الجولات المحفوظة في ملف { $name }: { $count }. وهي لا تغادر هذا الجهاز أبدًا.
records-report = حفظ تقرير
    .hint = صفحة عن توقيتك، للطباعة أو المشاركة.
    .title = التقرير
records-last = حفظ آخر تسجيل لي
    .title = التسجيل
records-all = حفظ كل تسجيلاتي
    .hint = في ملف zip واحد.
    .title = التسجيلات
records-none = لا يوجد بعد ما يُكتب في التقرير. لنلعب مرحلة أولًا.
records-delete = حذف تسجيلاتي
records-delete-question = حذف تسجيلاتك؟
    .text = تبقى النجوم وأفضل النتائج.
    .no = إبقاؤها
    .yes = حذفها
saved-as = حُفظ باسم { $place }
place-browser = هذا المتصفح
place-downloads = { $name }، في تنزيلاتك
save-failed = لا تستطيع اللعبة الحفظ في { $place }: { $why }.
save-no-room = لم تبقَ مساحة
save-blocked = يوجد ملف حيث ينبغي أن يكون مجلد
save-forbidden = لا يُسمح لها بالكتابة هناك
save-later = { $error } يمكنك متابعة اللعب، وستواصل اللعبة المحاولة.
save-caught-up = كل شيء محفوظ الآن.
arrival-kept = { $name } الآن في «مراحلك».
arrival-revised = حلّت { $name } محل نسختها السابقة في «مراحلك».
arrival-refused = تعذّر فتح { $file }: { $why }
file-newer = الملف من إصدار أحدث من Beatcrawl (التنسيق { $version })؛ يلزم تحديث اللعبة لفتحه
arrival-bad-bookmark = الملف الشخصي في هذا الرابط ناقص أو تالف.
link-bad-preset = لا يوجد إعداد جاهز باسم «{ $name }»؛ يمكن تجربة classic أو standard أو relaxed أو unhurried أو untimed
link-bad-settings = لم تُستخدم الإعدادات التي في الرابط: { $why }.

## The sound device

device-none = لا يوجد جهاز صوت: يستمر اللعب بلا صوت.
device-lost = انقطع جهاز الصوت. يمكنك انتظاره، أو متابعة اللعب بلا صوت.
device-back = عاد الصوت.
device-stalled = تجمّد الحاسوب لحظة، فتوقفت اللعبة مؤقتًا.

## Settings

settings = الإعدادات
settings-group-timing = التوقيت
settings-group-switch = المفتاح
settings-group-menus = القوائم
settings-group-sound = الصوت
settings-group-picture = الصورة
settings-group-records = التسجيلات والتقارير
settings-clash = قيمة «{ $setting }» حاليًا { $value }، لأن أي مدة أقصر لن تعمل مع إعدادات مفتاحك.
settings-no-value = `{ $name }` بلا قيمة؛ الصيغة المطلوبة NAME=VALUE
settings-unknown = لا يوجد إعداد باسم `{ $name }`؛ أقرب اسم هو `{ $nearest }`
settings-bad-value = لا يمكن أن تكون قيمة `{ $name }` هي `{ $value }`؛ المقبول: { $allowed }
settings-takes-toggle = إما true أو false
settings-takes-number = من { $least } إلى { $most }
settings-takes-whole = عدد صحيح من { $least } إلى { $most }
trial-question = هل يناسبك هذا؟
    .text = ما لم يُثبَّت الإعداد الجديد، يعود القديم من تلقاء نفسه.
    .no = تراجع
    .yes = تثبيته
    .lapse = عاد الإعداد القديم.
trial-countdown = التراجع بعد { $seconds } ث
presets = إعداد جاهز
    .hint = مقدار السرعة والدقة المطلوب في ضغطاتك.
    .own = خاص بك
    .keep = إبقاء إعداداتي
preset-classic = كلاسيكي
    .help = ضغطة على كل نبضة، بهامش ضيق.
preset-standard = عادي
    .help = ضغطة على كل نبضة.
preset-relaxed = مريح
    .help = نحو ثانية بين الضغطات، وهامش واسع.
preset-unhurried = على مهل
    .help = نحو ثانيتين بين الضغطات، وبلا إخفاقات.
preset-untimed = بلا توقيت
    .help = الضغط في أي وقت.
values-lower = قيم أقل
values-higher = قيم أعلى
values-as-now = القيمة الحالية
value-on = تشغيل
value-off = إيقاف
value-auto = تلقائي
value-step = تدريجي
value-direct = مباشر
value-plain = وضع خفيف
value-full = وضع كامل
value-simple = وضع بسيط
value-fading = وضع التلاشي
value-yellow = أصفر
value-red = أحمر
value-green = أخضر
value-blue = أزرق
value-pink = وردي
value-white = أبيض
unit-count = { $number }
unit-times = { $number }×
unit-percent = { $number }%
unit-ms = { $number } مللي ثانية
unit-seconds =
    { $number ->
        [few] { $number } ثوانٍ
       *[any] { $number } ثانية
    }
unit-fps =
    { $number ->
        [zero] { $number } إطار في الثانية
        [one] إطار في الثانية
        [two] إطاران في الثانية
        [few] { $number } إطارات في الثانية
        [many] { $number } إطارًا في الثانية
       *[other] { $number } إطار في الثانية
    }
setting-window = الهامش الزمني
    .help = كم يمكن أن تبتعد الضغطة عن الخطوة وتبقى صائبة.
setting-min_step_ms = أقصر خطوة
    .help = أقل زمن بين خطوتين. تحتفظ الموسيقى بسرعتها.
setting-speed = السرعة
    .help = النسبة التي تُعزف بها المرحلة من سرعتها الأصلية.
setting-auto_walk = المشي التلقائي
    .help = يحملك عبر الغرف الفارغة.
setting-untimed = بلا توقيت
    .help = ضغطة في أي وقت تحملك بأمان إلى مكان الراحة التالي.
setting-guide = المرشد
    .help = الوضع الكامل: المسار والرنّة يبيّنان وقت الضغط. وضع التلاشي: مع الأول من كل نوع فقط، وعند الخطأ أو الانتظار. الإيقاف: الاعتماد على الأنماط.
setting-offset_ms = إزاحتك الزمنية
    .help = مقدار تأخر وصول ضغطاتك. تقيسه المواءمة.
setting-bounce_ms = مرشِّح الاهتزاز
    .help = أي تلامس خلال هذه المدة من آخر حركة للمفتاح يُعدّ جزءًا من الضغطة نفسها.
setting-acceptance_ms = زمن القبول
    .help = يُتجاهل التلامس الأقصر من ذلك. ويبقى توقيت الضغطة محسوبًا من أول تلامس.
setting-cooldown_ms = مهلة ما بعد القبول
    .help = تُتجاهل الضغطات التي تأتي خلال هذه المدة من آخر ضغطة.
setting-act_on_release = التفعيل عند الإفلات
    .help = تُحسب الضغطة عند إفلات المفتاح.
setting-pause_after_s = توقف مؤقت بعد
    .help = ترك الضغط طوال هذه المدة يوقف اللعب مؤقتًا. ولا يحدث ذلك قبل أن يُعزف النمط التالي مرتين.
setting-hold_to_pause_ms = ضغط مطوّل للتوقف
    .help = إبقاء المفتاح مضغوطًا هذه المدة يوقف اللعب مؤقتًا. الصفر يعطّل ذلك.
setting-system_keys = أزرار النظام
    .help = أزرار Control وAlt وSuper والوسائط وقارئ الشاشة تعمل عمل المفتاح أيضًا.
setting-menus = التحكم بالقوائم
    .help = تلقائي: الضغطة تختار. تدريجي: الضغطة تنقل والانتظار يختار. مباشر: الأسهم أو المؤشر أو يد التحكم. مفتاحان: أحدهما ينقل والآخر يختار.
setting-scan_ms = زمن المسح
    .help = مدة بقاء عنصر القائمة مضاءً.
setting-first_item_ms = مهلة العنصر الأول
    .help = المدة الإضافية التي يبقى فيها أول عنصر في القائمة مضاءً.
setting-scan_loops = الدورات قبل الاستراحة
    .help = يستريح المسح بعد هذا العدد من الدورات حتى الضغطة التالية. ومع الصفر لا يستريح أبدًا.
setting-language = اللغة
    .help = لغة الكلمات والنطق. «تلقائي» يتبع لغة الجهاز.
setting-music_volume = مستوى صوت الموسيقى
    .help = صوت النبض والموسيقى.
setting-cue_volume = مستوى صوت الإشارات
    .help = أصوات الأعداء والعدّ التمهيدي ومسح القوائم.
setting-effects_volume = مستوى صوت المؤثرات
    .help = الأصوات التي تردّ على الضغطة.
setting-speech = النطق
    .help = ينطق القوائم واللافتات والنتائج.
setting-speech_rate = سرعة النطق
    .help = مدى سرعة الصوت الناطق.
setting-speech_volume = مستوى صوت النطق
    .help = مدى ارتفاع الصوت الناطق.
setting-mono = صوت أحادي
    .help = يشغّل الصوت نفسه في الأذنين.
setting-device_delay_ms = تأخير السماعات
    .help = تأخير لا يُبلغ عنه جهاز الصوت، كما في السماعات اللاسلكية.
setting-view = العرض
    .help = الوضع البسيط أسود، ليس فيه إلا البطل والشيء التالي والعلامة.
setting-focus_colour = لون التركيز
    .help = اللون الوحيد للأشياء المهمة في العرض البسيط.
setting-text_size = حجم النص
    .help = حجم كل النصوص.
setting-marker_size = حجم العلامة
    .help = حجم العلامة التي تتحرك نحو كل خطوة.
setting-high_contrast = تباين عالٍ
    .help = أشكال ونصوص ساطعة على خلفية سوداء.
setting-reduced_motion = تقليل الحركة
    .help = يزيل ارتجاج الصورة وحركة الخلفية والجزيئات.
setting-fullscreen = ملء الشاشة
    .help = تملأ اللعبة الشاشة كلها.
setting-graphics = الرسوم
    .help = الوضع الخفيف أسرع في الرسم. «تلقائي» يختاره إن لم توجد بطاقة رسوم.
setting-max_fps = حد الإطارات
    .help = أكبر عدد من الإطارات يُرسم في الثانية.
setting-keep_replays = حفظ التسجيلات
    .help = يحفظ كل جولة على هذا الجهاز، للتقارير ولمتابعة مرحلة لم تكتمل.

## Your music

music = موسيقاك
    .hint = أي أغنية من أغانيك تصبح مرحلة.
    .text =
        { $browser ->
            [0] لإضافة أغنية يكفي سحبها إلى النافذة.
           *[other] لإضافة أغنية يكفي سحبها إلى هنا أو فتحها من صفحة البداية.
        }
music-browse = تصفّح مجلد الموسيقى
    .hint = الأغاني الموجودة في { $place }.
    .title = مجلد الموسيقى
music-finding = جارٍ البحث عن أغانيك
music-none = لا توجد أغانٍ في { $place }.
music-by-artist = حسب الفنان
music-by-folder = حسب المجلد
music-no-artist = فنان غير معروف
music-count =
    { $count ->
        [zero] لا أغاني
        [one] أغنية واحدة
        [two] أغنيتان
        [few] { $count } أغانٍ
        [many] { $count } أغنية
       *[other] { $count } أغنية
    }
music-listening = جارٍ صنع مرحلة من { $name }
music-gone = نُقل ملف الأغنية أو حُذف. يكفي إيجاده في مجلد الموسيقى أو سحبه إلى النافذة لتعود نجومها.
music-unreadable = تعذّرت قراءة ملف الأغنية: { $why }.
music-kept =
    { $count ->
        [zero] لم تُضف أي أغنية إلى «موسيقاك».
        [one] أُضيفت { $name } إلى «موسيقاك».
        [two] أُضيفت أغنيتان إلى «موسيقاك».
        [few] أُضيفت { $count } أغانٍ إلى «موسيقاك».
        [many] أُضيفت { $count } أغنية إلى «موسيقاك».
       *[other] أُضيفت { $count } أغنية إلى «موسيقاك».
    }
music-remove = إزالتها من القائمة
music-remove-question = إزالة { $name } من القائمة؟
    .text = تبقى نجومك، ويبقى ملفك الأصلي أيضًا.
    .no = إبقاؤها
    .yes = إزالتها
difficulty-easy = سهل
    .hint = أعداء تسهل هزيمتهم، وبينهم مسافات.
difficulty-medium = متوسط
    .hint = أعداء أكثر، وبعض الفخاخ.
difficulty-hard = صعب
    .hint = أنماط طويلة ومتقاربة.

## Fitting in rounds

fit-round = لعبة الضغطات
    .hint = قصيرة، وتساعد على جعل اللعبة تناسبك.
    .later = ليس الآن

## What a proposal will be like, in a child's words

proposal-pace =
    { $seconds ->
        [1] ستكون لديك ثانية واحدة لكل ضغطة.
        [zero] ستكون لديك { $seconds } ثانية لكل ضغطة.
        [2] ستكون لديك ثانيتان لكل ضغطة.
        [two] ستكون لديك { $seconds } ثانية لكل ضغطة.
        [few] ستكون لديك { $seconds } ثوانٍ لكل ضغطة.
        [many] ستكون لديك { $seconds } ثانية لكل ضغطة.
       *[other] ستكون لديك { $seconds } ثانية لكل ضغطة.
    }
proposal-room = لا بأس بقليل من التبكير أو التأخر.
proposal-timing = ستتبع اللعبة إيقاعك الخاص.
proposal-filters = اللمسات الزائدة لن تُحسب.
proposal-menus = ستنتظر القوائم مدة أطول.
proposal-exact = الإعدادات بالتفصيل
    .hint = للمرافق: ما قيس، وما سيتغير.
    .text = المقترح: { $changes }.
    .paces = تقع الخطوات على نبضات الموسيقى، لذلك يفصل بينها في مراحل اللعبة الأساسية من { $least } إلى { $most } ثانية.

## Demonstrations

demonstration = لنشاهد
    .spoken = لنشاهد ونستمع.
    .skip = ضغطة للتخطّي
demonstrations = أرني كيف
idea-lane = متى نضغط
    .words = نضغط حين تكون النقطة الكبيرة في الحلقة.
idea-walking = المشي التلقائي
    .words = نمشي بلا ضغط. ونضغط لنضرب.
idea-patterns = متى ننتظر
    .words = مع إشارة إكس أو الطَّرْقة ننتظر. ومع النقطة أو الرنّة ننطلق.
idea-alone = بلا مرشد
    .words = لا نقطة ولا رنّة؟ نضغط حين يغنّي وينزل درعه.
idea-calls = نداء وجواب
    .words = هو يغنّي أولًا. ثم نضغط بالإيقاع نفسه.
idea-dark = في الظلام
    .words = نتعلم النمط في النور. وهو يستمر في الظلام.
idea-hush = حين تتوقف الموسيقى
    .words = النبض يستمر. لنتابعه في سرّنا.
idea-offbeats = بين النبضات
    .words = بعض الخطوات تقع بين النبضات.
idea-aiming = توجيه الكرة
    .words = الضغطة المبكرة ترسل الكرة يسارًا. والمتأخرة ترسلها يمينًا.

## The figures behind a result

figures = أرقامي
score-steps =
    تمنح المرحلة { $budget ->
        [zero] { $budget } نقطة
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $budget } نقاط
        [many] { $budget } نقطة
       *[other] { $budget } نقطة
    }، وكل خطوة من الموسيقى تُنقص نقطة. مجموع ما نقص: { $steps }.
score-bonus = النقاط المضافة من الجواهر والخزائن: { $points }.
score-damage = النقاط المخصومة بسبب الضرر: { $points }.
score-share = يبقى لك من النقاط بقدر نسبة الضغطات الصائبة: { $hits } من { $presses }.
score-stars = الانتظار لا يكلّف نجمة أبدًا.
score-endless = نتيجتك هي رقم آخر غرفة في جولتك.
score-unfinished = لا نتيجة إلا للمرحلة المكتملة.
score-preset = تُحسب هذه النتيجة ضمن أفضل نتائجك بالإعداد الجاهز «{ $preset }».
score-settings = تُحسب هذه النتيجة ضمن أفضل نتائجك بهذه الإعدادات: { $settings }.
score-setting = { $setting } { $value }

## The first launch

welcome = أهلًا بك! من أين نبدأ؟
    .text = أي زر أو لمسة يعمل عمل مفتاحك. لنضغط حين تضيء الإجابة التي تناسب من سيلعب.
welcome-menus = أستطيع الاختيار من قائمة
    .hint = مراحل تنتظرك، بلا توقيت.
welcome-rhythm = أستطيع اللعب مع الإيقاع
    .hint = ثلاث ضغطات لمواءمة اللعبة لك، ثم مرحلة قصيرة.
welcome-direct = أستخدم الأسهم أو المؤشر أو يد التحكم
    .hint = لمن لا يحتاج إلى المسح.
welcome-new = المفتاح جديد عليّ
    .hint = الخطوات الأولى: ضغطة تصنع موسيقى. لا خوف من الخطأ هنا.

## The activities

first-steps = الخطوات الأولى
    .hint = لمن يستخدم المفتاح لأول مرة.
activity-music = نصنع الموسيقى
    .hint = مفتاحي يفعل شيئًا.
    .start = هيا نضغط لنسمع الموسيقى.
activity-build = نجمع الفرقة
    .hint = مرة أخرى، والمزيد.
    .start = هيا نضغط لنكسر الجدار.
activity-wait = ننتظر اللحظة
    .hint = الآن، أو ليس بعد.
    .start = لننتظر. ثم نضغط حين يأتي أحد.
activity-choose = نختار
    .hint = هذا، لا ذاك.
    .start = لنختر الموسيقى التي تعجبك.
activity-piece-cellar = هلام أزرق
activity-piece-grotto = فطر وردي
activity-piece-forge = لهب برتقالي
activity-piece-belfry = شبح أخضر
activity-piece-throne = تاج ذهبي
activity-blank = لا شيء
activity-prompt = نضغط حين نستعد.
activity-more = المزيد؟
activity-again = مرة أخرى
activity-else = شيء آخر
activity-no-song = تعذّر تشغيل { $name }، فهذه موسيقانا. { $why }

## A sitting

sitting = الحصة
    .hint = ما أعدّه المرافق، نشاطًا بعد نشاط.
sitting-next = التالي: { $name }
sitting-over = انتهينا!
sitting-level-gone = هذه المرحلة لم تعد موجودة.
lineup = برنامج الحصة
    .text =
        { $count ->
            [0] لا شيء في البرنامج بعد.
           *[other] بهذا الترتيب: { $names }.
        }
lineup-add = إضافة
lineup-remove = إزالة «{ $name }»

## For helpers

helpers = للمرافقين
    .hint = الأغنية والصورة الخاصتان بمن يلعب، ومدة المعزِّز، والقفل.
favourite-song = الأغنية
    .text = أي أغنية في «موسيقاك» يمكن أن تكون المعزِّز.
    .none = موسيقانا
picture = الصورة
    .own = صورة خاصة
    .hint =
        { $browser ->
            [0] يكفي سحب صورة PNG أو JPEG إلى هذه النافذة.
           *[other] يكفي سحب صورة PNG أو JPEG إلى هذه الصفحة، أو فتح صورة.
        }
picture-unreadable = تعذّرت قراءة هذه الصورة. يُرجى حفظها بصيغة PNG أو JPEG. ({ $why })
picture-question = استخدام هذه الصورة في «الخطوات الأولى»؟
    .text = ستكون المعزِّز في ملف { $name }. وتُحفظ نسخة منها على هذا الجهاز.
    .no = لا
    .yes = استخدامها
picture-remove = التوقف عن استخدام هذه الصورة؟
    .text = تُحذف نسختنا، ولا يُمسّ ملفك الأصلي.
    .no = إبقاؤها
    .yes = حذفها
lock-check = لتشغيل القفل يلزم إثبات قدرتك على الخروج منه. يُرجى ضغط Escape الآن، أو لمس زاويتين متقابلتين من الشاشة لمدة ثانيتين.
    .no = تركه متوقفًا
    .done = القفل يعمل. الخروج من أي نشاط يكون بالطريقة نفسها.
lock-untried =
    قفل المرافق يعمل. للخروج: ضغط Escape، أو لمس مطوّل لزاويتين متقابلتين من الشاشة، أو عدم ضغط أي شيء لمدة { $minutes ->
        [zero] { $minutes } دقيقة
        [one] دقيقة واحدة
        [two] دقيقتين
        [few] { $minutes } دقائق
        [many] { $minutes } دقيقة
       *[other] { $minutes } دقيقة
    }.
    .lifted = أُوقف قفل المرافق، لأن أحدًا لم يُثبت قدرته على الخروج منه هنا.
settings-group-firststeps = الخطوات الأولى
setting-reward_s = مدة المعزِّز
    .help = مدة عزف الموسيقى في النشاط. تنتهي عند أقرب نبضة.
setting-choices = عدد الصور للاختيار
    .help = عدد الصور التي يعرضها نشاط «نختار».
setting-blank_choice = صورة فارغة
    .help = يجعل إحدى صور نشاط «نختار» فارغة وصامتة، لمعرفة هل الاختيار مقصود.
setting-sitting_min = مدة الحصة
    .help = الدقائق التي تتقاسمها أنشطة الحصة.
setting-opens_with = شاشة البدء
    .help = من أين يبدأ هذا الملف الشخصي.
setting-helper_lock = قفل المرافق
    .help = يستمر النشاط بلا قائمة. ولا خروج منه إلا بزر Escape، أو بلمس مطوّل لزاويتين متقابلتين.
unit-minutes =
    { $number ->
        [few] { $number } دقائق
       *[any] { $number } دقيقة
    }
value-menus = القوائم
value-music = { activity-music }
value-build = { activity-build }
value-wait = { activity-wait }
value-choose = { activity-choose }
value-sitting = حصة

## The report

report-section-activities = الخطوات الأولى
report-activities = كل صف يمثل حصة. «الزمن حتى الضغط» هو وسيط الزمن من نهاية المعزِّز، أو من ظهور المخلوق، إلى الضغطة التالية. ولو كان الضغط عشوائيًا لقاربت نسبةُ الضغطات أثناء المعزِّز أو الانتظار النسبةَ الواردة في عمود «بالمصادفة».
report-choices = الاختيارات
report-column-lasted = الدقائق
report-column-a-minute = الضغطات في الدقيقة
report-column-answer = الزمن حتى الضغط
report-column-idle = الضغطات أثناء المعزِّز أو الانتظار
report-column-chance = بالمصادفة
report-column-prompts = مرات التلقين
report-column-chosen = الاختيار
report-column-chosen-times = المرات
report-column-lit-first = منها حين أُضيء أولًا
report-stay =
    { $activity }: لا تشير الأرقام بعد إلى الانتقال إلى الدرجة التالية. يتطلب ذلك ظهور المؤشرات في { $sittings ->
        [zero] { $sittings } حصة
        [one] حصة واحدة
        [two] حصتين متتاليتين
        [few] { $sittings } حصص متتالية
        [many] { $sittings } حصة متتالية
       *[other] { $sittings } حصة متتالية
    }؛ وقد تكشف ملاحظتك المباشرة أكثر من ذلك.
report-rung-music =
    { activity-music }: في آخر { $sittings ->
        [zero] { $sittings } حصة
        [one] حصة
        [two] حصتين
        [few] { $sittings } حصص
        [many] { $sittings } حصة
       *[other] { $sittings } حصة
    }، جاءت الضغطات بُعيد توقف الموسيقى، ونادرًا أثناء عزفها. هذا هو المؤشر المعتاد على فهم علاقة السبب والنتيجة، وإن لم يكن دليلًا قاطعًا. يُقترح تجربة «{ activity-build }».
report-rung-build =
    { activity-build }: في آخر { $sittings ->
        [zero] { $sittings } حصة
        [one] حصة
        [two] حصتين
        [few] { $sittings } حصص
        [many] { $sittings } حصة
       *[other] { $sittings } حصة
    }، جاءت الضغطات بُعيد انتهاء كل جزء، مع تلقين قليل. يُقترح تجربة «{ activity-wait }».
report-rung-wait =
    { activity-wait }: في آخر { $sittings ->
        [zero] { $sittings } حصة
        [one] حصة
        [two] حصتين
        [few] { $sittings } حصص
        [many] { $sittings } حصة
       *[other] { $sittings } حصة
    }، جاءت الضغطات بُعيد ظهور المخلوق، وكانت في الأوقات الأخرى أقل بكثير من مستوى المصادفة. يُقترح تجربة «{ activity-choose }».
report-rung-choose =
    { activity-choose }: في آخر { $sittings ->
        [zero] { $sittings } حصة
        [one] حصة
        [two] حصتين
        [few] { $sittings } حصص
        [many] { $sittings } حصة
       *[other] { $sittings } حصة
    }، اختيرت الصورة الفارغة أقل بكثير من مستوى المصادفة، فتبدو الاختيارات مقصودة. يُقترح تجربة المراحل بالإعداد الجاهز «بلا توقيت».

## Play together

together = نلعب معًا
    .hint = شخصان، لكل منهما مفتاح، في مرحلة واحدة.
together-who = من سيلعب معك؟
together-side =
    { $right ->
        [1] { $name } على اليمين.
       *[other] { $name } على اليسار.
    }
together-claim = ضغطة على مفتاحك يا { $name }
    .taken = هذا مفتاح { $name }. يمكنك ضغط مفتاح آخر، أو لمس النصف الآخر من الشاشة.
    .lapse = اللعب معًا يحتاج إلى مفتاحين، ولم أسمع الاثنين.
together-lobby = { $right } و{ $left }
    .leave = إنهاء اللعب معًا
together-again = سيضيع مكان كل منكما.
together-cheers = تشجيع من { $name }!
together-finished = اكتملت جولة { $name }. ضغطة للتشجيع!
together-finale = نجحتما معًا!
together-stars = { $name }: { $stars }
together-another = مرحلة أخرى
together-figures = أرقام { $name }
together-settings = إعدادات مَن؟
    .text = تغيير السرعة أو الوتيرة أو الهامش يعيد المرحلة من أولها لكليكما.

## Figures on pages

figure-star-finish = الإكمال
figure-star-unhurt = بلا ضرر
figure-star-hits = دقة 90%
figure-soon = مبكر
figure-late = متأخر
figure-counted = محسوب
figure-filtered = مستبعَد
figure-progress = { $percent }%

## Gauges at the top of a level

gauge-count = { $count }
gauge-streak = تتابع
gauge-room = الغرفة { $room }
gauge-bonus = مكافأة { $points }
gauge-wide = مضرب عريض { $count }
gauge-slow = كرة بطيئة { $count }
gauge-multi = عدة كرات { $count }

## Words during play

vault-aim = ضغطة مبكرة لليسار، ومتأخرة لليمين
banner-pausing = توقف بعد { $seconds }
banner-serve = ضغطة للإطلاق
banner-perfect = ممتاز
banner-good = جيد
banner-too-soon = قبل الوقت
banner-too-late = بعد الوقت
banner-blocked = صدّها الدرع
banner-ouch = آخ
banner-chain-broken = انقطعت السلسلة
banner-ball-lost = ضاعت الكرة
banner-vault = خزنة +{ $points }
banner-gem = جوهرة +{ $points }
banner-counting-in = عدّ تمهيدي
banner-window-used = خطوة مستخدمة
banner-stunned = دوخة
banner-carried = نقل تلقائي
banner-excused = تعثّر الصوت
banner-answer-missed = ننتظر النداء التالي
call-theirs = لنستمع
call-yours = دورك
dark-remember = لنتذكر

## Keys and buttons, as the switch test names them

control-character = الزر { $character }
control-named = { $name }
control-unknown = أحد الأزرار
control-space = المسافة
control-enter = Enter
control-tab = Tab
control-backspace = Backspace
control-delete = Delete
control-shift = Shift
control-control = Ctrl
control-home = Home
control-end = End
control-page-up = Page Up
control-page-down = Page Down
control-up = السهم لأعلى
control-down = السهم لأسفل
control-left = السهم الأيسر
control-right = السهم الأيمن
control-left-button = الزر الأيسر
control-right-button = الزر الأيمن
control-middle-button = الزر الأوسط
control-other-button = زر الفأرة
control-touch = لمسة
control-pad = زر يد التحكم

## The desktop

help-helpers-key =
    مع إبقاء زر { $system ->
        [macos] Option
       *[other] Control
    } مضغوطًا، يمكن التحكم بأي قائمة بالأسهم وزر Enter، أو بالمؤشر. وزر Escape للرجوع.
device-unreadable = لا يُسمح لهذا الحساب بقراءة وصلة المفاتيح «{ $name }». للسماح بذلك يلزم تنفيذ الأمر "sudo usermod -aG input $USER" في الطرفية، ثم تسجيل الخروج والدخول من جديد.
device-awake = هناك من يلعب

## The lane

lane-soon = مبكر
lane-late = متأخر

## Rooms

room-spring-leap = +{ $rooms }

## Power-ups in a vault

power-wide = مضرب عريض
power-slow = كرة بطيئة
power-multi = عدة كرات

## Calendars

calendar-level = أسبوعك
    .description = كل طوبة موعد. لنكسرها كلها!
calendar-untitled = بلا عنوان
calendar-day =
    { $weekday ->
        [1] الاثنين
        [2] الثلاثاء
        [3] الأربعاء
        [4] الخميس
        [5] الجمعة
        [6] السبت
       *[7] الأحد
    } { $day }
calendar-when = { $day }، { $time }
decline = الاعتذار عن اجتماعات
    .hint = حفظ ردود على الاجتماعات التي كسرنا طوبها.
decline-owner = أي عنوان هو عنوانك؟
decline-question = الاعتذار عن هذه الاجتماعات؟
    .text = تحفظ اللعبة ردًا على كل منها، والإرسال متروك لك. فهي لا ترسل شيئًا.
    .no = لا، لنُبقِها
    .yes =
        نعم، لنحفظ { $count ->
            [zero] { $count } رد
            [one] الرد
            [two] الردين
            [few] { $count } ردود
            [many] { $count } ردًا
           *[other] { $count } رد
        }
decline-meeting = { $when }: { $title }، من { $organiser }
decline-pick = اختيار بعضها
    .meeting = { $when }: { $title }
    .declined = اعتذار
    .kept = إبقاء
decline-saved = حُفظت في { $place }. يُرجى إرسال كل ملف إلى المنظِّم الذي يحمل الملف اسمه.

## Headlines

feed-level = الأخبار
    .description = نلتقط الكرة لنسمع عنوانًا. ثم نضغط لنرسلها إلى أعلى من جديد.
feed-read = العناوين المقروءة
    .save = حفظ القائمة

## Why a calendar or a news feed cannot be played. Each gives the cause, a semicolon, and the mend.

world-too-large = حجمه أكبر من { $mib } ميبيبايت؛ يُرجى تصدير جزء أصغر منه
calendar-not-text = ليس نصًا بترميز UTF-8؛ يُرجى تصدير التقويم من جديد
calendar-damaged = ليس تقويمًا كاملًا؛ يُرجى تصديره من جديد في ملف بامتداد ics
calendar-no-events = ليس فيه مواعيد؛ يُرجى تصدير تقويم آخر
calendar-unknown-zone = منطقته الزمنية «{ $zone }» غير معروفة؛ يُرجى تصدير التقويم من جديد
calendar-crowded = مواعيده أكثر من أن يسعها جدار واحد؛ يُرجى تصدير تقويم أصغر
feed-damaged = ليس موجز RSS أو Atom كاملًا؛ يُرجى تنزيل الموجز من جديد
feed-no-headlines = ليس فيه عناوين؛ يُرجى تجربة موجز آخر

## The secret

secret = اكتشفنا السر!
secret-smash = تحطيم الاسم
secret-firework = ألعاب نارية

## The level that Endless makes

level-endless = بلا نهاية
    .description = ثلاثة قلوب. إلى أين يمكنك الوصول؟
levels-random = سرداب عشوائي
    .hint = غرف جديدة في كل مرة.
level-daily = سرداب اليوم
    .description = «بلا نهاية»، بالغرف نفسها للجميع اليوم.
level-first-endless = «بلا نهاية» الأصلية
    .description = ثلاثة قلوب، بلا تحف.
score-crawl = نتيجتك هي رقم آخر غرفة في جولتك، { $room }، ومعه { $points } عن الجواهر والتتابعات والتحف.
gauge-score = النتيجة { $score }

## Relics, which the player chooses at Endless's shrines. A description is spoken in three seconds.

relics = التحف
    .hint = ما تفعله كل تحفة، وكيف يبدو صوتها.
relics-count =
    { $count ->
        [zero] لا تحف
        [one] تحفة واحدة
        [two] تحفتان
        [few] { $count } تحف
        [many] { $count } تحفة
       *[other] { $count } تحفة
    }
shrine-reached = لنختر تحفة
    .full = لنختر تحفة بدلًا من { $relic }
shrine-press = لنضغط حين تضيء التحفة التي تعجبك.
    .full = لنضغط حين تضيء التحفة التي تعجبك. ستحل محل { $relic }.
shrine-lit = { $relic }. { $description }
shrine-taken = أخذنا: { $relic }
relic-shield = الدرع
    .description = يصدّ ضربة، ثم يتجدد مع التقدم.
relic-chalice = الكأس
    .description = الجواهر تعيد القلوب الضائعة.
relic-fang = الناب
    .description = التتابع الطويل يعيد القلوب الضائعة.
relic-phoenix = العنقاء
    .description = تعيدك مرة واحدة بكل قلوبك.
relic-boots = الحذاء
    .description = قفزات أطول ونقاط، لكن بهامش أضيق.
relic-feather = الريشة
    .description = هامش أوسع، ونقاط أكثر للتتابع.
relic-hammer = المطرقة
    .description = ضربات أقل للمدرّعين والزعماء، مع نقاط.
relic-key = مفتاح القلعة
    .description = يبقى الأعداء مكشوفين خطوة إضافية.
relic-bomb = القنبلة
    .description = بعض الضربات تفجّر العدو التالي، مع نقاط.
relic-wand = العصا السحرية
    .description = الفخاخ تتحول إلى جواهر.
relic-magnet = المغناطيس
    .description = أخذ الجواهر في أي خطوة، بنقاط أكثر.
relic-fork = الشوكة الرنانة
    .description = نقاط لهزيمة الأعداء بضربات ممتازة.
relic-crown = التاج
    .description = نقاط أكثر بكثير، لكن ينقص قلب.
relic-lantern = الفانوس
    .description = الظلام والسكون لا يخفيان شيئًا، ويمنحان نقاطًا.

## Levels made from songs

chart-untitled = أغنية
chart-our-pulse = ليس لهذه الموسيقى نبض واضح، فأضفنا إليها نبضًا من عندنا. لنضغط معه.
chart-no-beats = نبضات هذه الأغنية غير منتظمة، فلا تصلح للعب؛ يُرجى تجربة أغنية أخرى

## Gates

gate-wait = ننتظر فتح البوابة
gate-flown = طرنا إلى البوابة
gate-seconds = { $seconds }
gate-reached =
    تُفتح البوابة { $seconds ->
        [zero] الآن
        [one] بعد ثانية واحدة
        [two] بعد ثانيتين
        [few] بعد { $seconds } ثوانٍ
        [many] بعد { $seconds } ثانية
       *[other] بعد { $seconds } ثانية
    }

## In the report

report-reason-gate-shut = البوابة مغلقة
    .meaning = جاءت الضغطة أثناء الانتظار عند بوابة حتى تحين لحظتها في الموسيقى.

## Why a file cannot be played as a song. Each gives the cause, a semicolon, and the mend.

song-unknown-format = الملف تالف، أو ليس من أنواع الأغاني التي تشغّلها اللعبة؛ يُرجى نسخه من جديد، أو استخدام AAC أو ALAC أو Opus أو Ogg Vorbis أو MP3 أو WAV أو FLAC
song-unknown-encoding = الصوت في هذا الملف مخزّن بطريقة لا تستطيع اللعبة تشغيلها؛ يُرجى حفظه بصيغة MP3 أو FLAC
song-protected = الأغنية محمية من النسخ، فلا يشغّلها إلا مشغّل متجرها؛ يُرجى استخدام نسخة غير محمية، مثل نسخة من قرص مدمج
song-channels =
    في الأغنية { $count ->
        [zero] { $count } قناة
        [one] قناة واحدة
        [two] قناتان
        [few] { $count } قنوات
        [many] { $count } قناة
       *[other] { $count } قناة
    }؛ يُرجى حفظها بصوت أحادي أو ستيريو
song-too-long =
    الأغنية أطول من الحد الأقصى البالغ { $minutes ->
        [zero] { $minutes } دقيقة
        [one] دقيقة واحدة
        [two] دقيقتين
        [few] { $minutes } دقائق
        [many] { $minutes } دقيقة
       *[other] { $minutes } دقيقة
    }؛ يُرجى اختيار أغنية أقصر، أو قصّها
song-empty = ليس في الأغنية صوت؛ يُرجى نسخها أو حفظها من جديد
song-ends-before-first-beat = تنتهي الأغنية عند { $ms } مللي ثانية، قبل نبضتها الأولى؛ يُرجى خفض `first_beat_ms`
song-damaged = الأغنية تالفة أو ناقصة؛ يُرجى نسخها أو حفظها من جديد

## Finding a song's beat

tempo-silent = الأغنية صامتة؛ يُرجى التأكد من أنه الملف الصحيح
tempo-too-short =
    في الأغنية أقل من { $seconds ->
        [zero] { $seconds } ثانية
        [one] ثانية واحدة
        [two] ثانيتين
        [few] { $seconds } ثوانٍ
        [many] { $seconds } ثانية
       *[other] { $seconds } ثانية
    } من الصوت، وهذا لا يكفي لإيجاد النبض؛ يُرجى استخدام مقطوعة أطول

## Why the switch's filters ignored a closing

filtered-switch-bounce = اهتزاز المفتاح
filtered-too-short = قصير جدًا
filtered-cool-down = مهلة ما بعد القبول
filtered-paused = توقف مؤقت

## A run's result

summary-finished = اكتملت المرحلة، والنجوم { $stars } من 3
summary-unfinished = لم تكتمل
summary-endless-over = الوصول إلى الغرفة { $room }
summary-endless-left = المغادرة عند الغرفة { $room }
summary-score = النتيجة
summary-steps = الخطوات
summary-hits = الضغطات الصائبة
summary-misses = الإخفاقات
summary-accuracy = الدقة
summary-damage = الضرر
summary-number = { $number }
summary-percent = { $percent }%
log-unwritten = تعذّرت كتابة السجل { $path }: { $cause }
replay-disagrees = الحصيلة تختلف عما سجّله Beatcrawl بالإصدار { $version } (الغرفة { $room }، الضغطات الصائبة { $hits }، الإخفاقات { $misses }، الضرر { $damage }، النتيجة { $score })

## Fitting's tasks

task-reaction = صيد الضوء
    .instruction = ننتظر الضوء والصوت. ثم نضغط.
task-repeat = مرة بعد مرة
    .instruction = لنضغط مرة بعد مرة، بأكبر سرعة تريحك.
task-slow-steps = خطوات بطيئة
    .instruction = تعلو النغمات وتقترب النقطة الكبيرة من الحلقة. لنضغط حين تصل.
task-own-pace = بسرعتك الخاصة
    .instruction = والآن بسرعتك الخاصة. لنضغط كلما وصلت النقطة الكبيرة إلى الحلقة.

## What fitting found. A $time is one of the first two messages.

measured-ms = { $ms } مللي ثانية
measured-seconds = { NUMBER($seconds, minimumFractionDigits: 1) } ثانية
measured-reaction = زمن استجابتك { $time }.
measured-lateness =
    { $side ->
        [before] تأتي ضغطتك قبل الخطوة بمقدار { $time }.
        [after] تأتي ضغطتك بعد الخطوة بمقدار { $time }.
       *[on] تأتي ضغطتك على الخطوة تمامًا.
    }
measured-spread = يتفاوت توقيتك بنحو { $time }.
measured-press = تدوم الضغطة { $time }.
measured-repeat = يمكنك الضغط من جديد بعد { $time }.
measured-quickest = الفاصل بين أسرع ضغطاتك { $time }.
measured-bounce = مفتاحك يهتز عند التلامس.
measured-brush = بعض اللمسات أخف من أن تكون ضغطات.
measured-tremor = أحيانًا تتبع الضغطةَ ضغطاتٌ أخرى.
measured-no-timing = الضغطات التي تبعت الخطوات أقل من أن تكفي لقياس توقيتك.

## The suggestion after a level

suggested-offset =
    { $side ->
        [before] تأتي ضغطتك قبل الخطوة بنحو { $time }. تستطيع اللعبة مراعاة ذلك.
        [after] تأتي ضغطتك بعد الخطوة بنحو { $time }. تستطيع اللعبة مراعاة ذلك.
       *[on] تأتي ضغطتك على الخطوة تقريبًا. تستطيع اللعبة مراعاة ذلك.
    }
suggested-pace = كانت هذه الخطوات سريعة جدًا. قد تساعدك خطوات أبطأ.
suggested-room =
    الإخفاقات { $misses } من { $presses ->
        [zero] { $presses } ضغطة
        [one] ضغطة واحدة
        [two] ضغطتين
        [few] { $presses } ضغطات
        [many] { $presses } ضغطة
       *[other] { $presses } ضغطة
    }. تستطيع اللعبة منحك هامشًا أوسع.

## The page

report-heading = تقرير Beatcrawl
report-title =
    { $count ->
        [0] تقرير Beatcrawl: لا جولات بعد
       *[other] تقرير Beatcrawl: { $names }
    }
report-empty = يُرجى لعب مرحلة مع تشغيل «حفظ التسجيلات»، ثم إنشاء التقرير من جديد.
report-left-out = استُبعدت جولة { $level } بتاريخ { $date }: { $cause }
report-footer = أنشأه Beatcrawl بالإصدار { $version }. الأزمنة كما قاستها اللعبة: فهي تشمل أي تأخير في المفتاح أو السماعات لم تُبلَّغ به. الضغطة التي تتجاوز طرف الرسم البياني تُرسم عند حافته. هذا سجل للعب، وليس اختبارًا سريريًا.
report-unnamed = بلا اسم
report-logs = سجلات الضغطات
    .aside = لا يتضمن السجل الإزاحة الزمنية ولا لحظات الإفلات. التأخر هنا هو ما بقي بعد طرح الإزاحة الزمنية، ويُفترض أن السجلات لشخص واحد في لعب موقوت.
    .note = سجل: تُضاف الإزاحة المستخدمة في اللعب إلى lateness_ms وoffset_ms؛ ويُبقى على min_step_ms إن كان أطول
report-counts =
    { $sessions ->
        [zero] لا جلسات
        [one] جلسة واحدة
        [two] جلستان
        [few] { $sessions } جلسات
        [many] { $sessions } جلسة
       *[other] { $sessions } جلسة
    } · { $runs ->
        [zero] لا جولات
        [one] جولة واحدة
        [two] جولتان
        [few] { $runs } جولات
        [many] { $runs } جولة
       *[other] { $runs } جولة
    } · { $closings ->
        [zero] لا تلامسات للمفتاح
        [one] تلامس واحد للمفتاح
        [two] تلامسان للمفتاح
        [few] { $closings } تلامسات للمفتاح
        [many] { $closings } تلامسًا للمفتاح
       *[other] { $closings } تلامس للمفتاح
    }
report-sections = أقسام تقرير { $name }
report-section-short = باختصار
report-section-figures = طريقة الضغط
report-section-notes = ملاحظات
report-section-fittings = ما قاسته كل مواءمة
report-section-slips = متى تعثّر الصوت
report-section-proposal = الإعدادات المقترحة
report-section-errors = خطأ التوقيت
report-section-change = التغير بين الجلسات
report-section-drift = الانجراف خلال الجلسة
report-section-ignored = الضغطات المتجاهَلة
report-section-rooms = الغرف التي سبّبت ضررًا
report-section-runs = الجولات وكيف سُجّلت

## Figures and dates

report-signed =
    { $sign ->
        [-1] −{ $size }
        [1] +{ $size }
       *[0] { $size }
    }
report-ms = { $ms } مللي ثانية
report-seconds = { NUMBER($seconds, minimumFractionDigits: 2) } ث
report-run-time = { NUMBER($seconds, minimumFractionDigits: 3) } ث
report-rough = { $seconds } ث
report-range = من { $from } إلى { $to }
report-unknown = غير معروف
report-date-day =
    { $day } { $month ->
        [1] يناير
        [2] فبراير
        [3] مارس
        [4] أبريل
        [5] مايو
        [6] يونيو
        [7] يوليو
        [8] أغسطس
        [9] سبتمبر
        [10] أكتوبر
        [11] نوفمبر
       *[12] ديسمبر
    } { $year }
report-date-short =
    { $day } { $month ->
        [1] يناير
        [2] فبراير
        [3] مارس
        [4] أبريل
        [5] مايو
        [6] يونيو
        [7] يوليو
        [8] أغسطس
        [9] سبتمبر
        [10] أكتوبر
        [11] نوفمبر
       *[12] ديسمبر
    }
report-date-brief = { report-date-short }، { $time }
report-date-whole = { report-date-short } { $year }، { $time }
report-zone =
    { $source ->
        [browser] الأوقات محلية، حسب المنطقة الزمنية للمتصفح الذي أنشأ هذا التقرير: { $zone }.
       *[system] الأوقات محلية، حسب المنطقة الزمنية للحاسوب الذي أنشأ هذا التقرير: { $zone }.
    }
    .unnamed =
        { $source ->
            [browser] الأوقات محلية، حسب ساعة المتصفح الذي أنشأ هذا التقرير: UTC{ $offset }{ "\u200E" } في اليوم الأخير.
           *[system] الأوقات محلية، حسب ساعة الحاسوب الذي أنشأ هذا التقرير: UTC{ $offset }{ "\u200E" } في اليوم الأخير.
        }

## The headings of columns and tiles

report-column-closings = التلامسات
report-column-damage = الضرر
report-column-default = الافتراضي
report-column-drift = الانجراف
report-column-effect = وظيفته
report-column-ended = وقت الانتهاء
report-column-error = الخطأ
report-column-excused = إخفاقات لم تُحسب
report-column-habits = لوحظ أيضًا
report-column-hits = الضغطات الصائبة
report-column-holds = محتواها
report-column-last-played = آخر لعب
report-column-lateness = التأخر
report-column-meaning = ما حدث
report-column-median = وسيط التأخر
report-column-misses = الإخفاقات
report-column-moments = الدقائق والثواني من بدء الجولة
report-column-platform = المنصة
report-column-played = مدة اللعب
report-column-press = مدة الضغطة
report-column-presses = الضغطات
report-column-proposed = المقترح
report-column-reaction = زمن الاستجابة
report-column-reason = السبب
report-column-repeat = أسرع تكرار
report-column-result = الحصيلة
report-column-room = الغرفة
report-column-run = الجولة
report-column-runs = الجولات
report-column-score = النتيجة
report-column-session = الجلسة
report-column-setting = الإعداد
report-column-settings = الإعدادات
report-column-spread = التشتت
report-column-stamping = طريقة رصد وقت الضغطات
report-column-time = الوقت
report-column-timed = الضغطات الموقوتة
report-column-verdict = الحكم
report-column-version = إصدار اللعبة
report-column-when = متى
report-column-why = لماذا
report-column-window = الهامش

## In short

report-point-played =
    { $runs ->
        [zero] لم تُلعب أي جولة
        [one] لُعبت جولة واحدة
        [two] لُعبت جولتان
        [few] لُعبت { $runs } جولات
        [many] لُعبت { $runs } جولة
       *[other] لُعبت { $runs } جولة
    } { $minutes ->
        [0] في أقل من دقيقة
        [one] في نحو دقيقة
        [two] في نحو دقيقتين
        [few] في نحو { $minutes } دقائق
        [many] في نحو { $minutes } دقيقة
       *[other] في نحو { $minutes } دقيقة
    }، وعدد الجولات المكتملة { $finished }.
report-point-reaction = في مواءمة { $date }، استغرقت الاستجابة للإشارة نحو { $time }.
report-point-repeat = يمكن تكرار الضغط بعد نحو { $time }.
report-point-timing =
    .late = في المراحل، تأتي الضغطة عادةً بعد النبضة بنحو { $time }، بتفاوت قدره { $spread }.
    .on = في المراحل، تأتي الضغطة عادةً على النبضة، بتفاوت قدره { $spread }.
    .early = في المراحل، تأتي الضغطة عادةً قبل النبضة بنحو { $time }، بتفاوت قدره { $spread }.
report-point-hits =
    من أصل { $timed ->
        [zero] { $timed } ضغطة موقوتة
        [one] ضغطة موقوتة واحدة
        [two] ضغطتين موقوتتين
        [few] { $timed } ضغطات موقوتة
        [many] { $timed } ضغطة موقوتة
       *[other] { $timed } ضغطة موقوتة
    }، بلغت نسبة الضغطات الصائبة { $share }. ويتوقف ذلك على المراحل والإعدادات، وقد سمحت عادةً بهامش { $reach } تبكيرًا أو تأخرًا.
    .of-logs =
        من أصل { $timed ->
            [zero] { $timed } ضغطة موقوتة
            [one] ضغطة موقوتة واحدة
            [two] ضغطتين موقوتتين
            [few] { $timed } ضغطات موقوتة
            [many] { $timed } ضغطة موقوتة
           *[other] { $timed } ضغطة موقوتة
        }، بلغت نسبة الضغطات الصائبة { $share }. ويتوقف ذلك على المراحل والإعدادات.
report-point-settings =
    { $changes ->
        [0] لا تستدعي الجولات الأخيرة أي تغيير في الإعدادات.
        [one] يُقترح بناءً على الجولات الأخيرة تغيير إعداد واحد: التفاصيل في «الإعدادات المقترحة».
        [two] يُقترح بناءً على الجولات الأخيرة تغيير إعدادين: التفاصيل في «الإعدادات المقترحة».
        [few] يُقترح بناءً على الجولات الأخيرة تغيير { $changes } إعدادات: التفاصيل في «الإعدادات المقترحة».
        [many] يُقترح بناءً على الجولات الأخيرة تغيير { $changes } إعدادًا: التفاصيل في «الإعدادات المقترحة».
       *[other] يُقترح بناءً على الجولات الأخيرة تغيير { $changes } إعداد: التفاصيل في «الإعدادات المقترحة».
    }
report-point-sound =
    تعثّر صوت الجهاز في { $runs ->
        [zero] { $runs } جولة
        [one] جولة واحدة
        [two] جولتين
        [few] { $runs } جولات
        [many] { $runs } جولة
       *[other] { $runs } جولة
    }. ولم يُحسب أي إخفاق وقع بُعيد التعثر.

## How they press

report-tile-reaction = من إشارة لا يمكن توقعها إلى الضغطة.
report-tile-repeat = من ضغطة إلى التي تليها، عند طلب الإسراع.
report-tile-lateness = وسيط الزمن من الخطوة إلى الضغطة. القيمة السالبة تعني التبكير.
report-tile-spread = مقدار تفاوت ذلك. كلما صغر زاد الثبات.
report-tile-press = مدة بقاء المفتاح مضغوطًا.
report-source =
    .fitting = المواءمة، { $date }
    .play = في المراحل
report-unmeasured = لم يُقَس
    .why =
        المواءمة وحدها تقيس زمن الاستجابة وأسرع تكرار. ويحتاج التأخر والتشتت إلى { $fewest ->
            [zero] { $fewest } ضغطة موقوتة
            [one] ضغطة موقوتة واحدة
            [two] ضغطتين موقوتتين
            [few] { $fewest } ضغطات موقوتة
            [many] { $fewest } ضغطة موقوتة
           *[other] { $fewest } ضغطة موقوتة
        }، واللعب بلا توقيت لا يوفر أيًا منها.
report-outpaced =
    في { $runs ->
        [zero] { $runs } جولة
        [one] جولة واحدة
        [two] جولتين
        [few] { $runs } جولات
        [many] { $runs } جولة
       *[other] { $runs } جولة
    } تناثرت الضغطات على كامل الزمن بين الخطوات، فلا يُستخلص منها تأخر ولا تشتت. تقيسهما المواءمة بخطوات أبطأ.
    .note = تناثرت الضغطات على كامل الزمن بين الخطوات، فلا يُستخلص منها تأخر ولا تشتت
report-notes =
    .name = الاسم الكامل لمن لعب
    .by = بقلم
    .date = التاريخ
    .aside = ما يُكتب هنا يُطبع، لكنه لا يُحفظ في هذا الملف. للاحتفاظ به تلزم الطباعة إلى ملف PDF.

## Fittings

report-fittings = المواءمات، الأقدم أولًا
    .what = للمواءمة مهامها الخاصة، لذلك لا تعتمد هذه الأرقام على أي مرحلة.
report-habit =
    .bounce = اهتزاز في تلامس المفتاح، حتى { $time }.
    .brush = لمسات خفيفة، حتى { $time }.
    .tremor = ضغطات إضافية غير مقصودة، خلال { $time }.

## Slips of the sound

report-slips = جولات فيها ضغطة بُعيد تعثر الصوت
    .none = لم تأتِ أي ضغطة بُعيد تعثر في الصوت.
    .what = قد يُسقط الجهاز المشغول بعض الصوت أو يؤخره، فتنزاح النبضة. هذا خطأ الجهاز، لذلك لا يُحسب الإخفاق في الثانيتين التاليتين. ولا يُسجَّل التعثر الذي لا تتبعه ضغطة.
    .moments =
        { $more ->
            [0] { $first }
            [one] { $first } ومرة أخرى
            [two] { $first } ومرتان أخريان
            [few] { $first } و{ $more } مرات أخرى
            [many] { $first } و{ $more } مرة أخرى
           *[other] { $first } و{ $more } مرة أخرى
        }

## Proposed settings

report-proposal = التغييرات التي تقترحها المواءمة
    .none =
        بناءً على الضغطات الموقوتة في آخر { $runs ->
            [zero] { $runs } جولة
            [one] جولة
            [two] جولتين
            [few] { $runs } جولات
            [many] { $runs } جولة
           *[other] { $runs } جولة
        }، وعددها { $timed }، لا تقترح المواءمة أي تغيير.
    .some =
        بناءً على الضغطات الموقوتة في آخر { $runs ->
            [zero] { $runs } جولة
            [one] جولة
            [two] جولتين
            [few] { $runs } جولات
            [many] { $runs } جولة
           *[other] { $runs } جولة
        }، وعددها { $timed }، تقترح المواءمة هذه التغييرات. وهدفها أن تبلغ الضغطات الصائبة 95% أو أكثر.
    .shift = { $time } عن القيمة المستخدمة في اللعب
    .at-least = { $time } على الأقل
    .aside = المواءمة، في قائمة اللعبة، تقيس الأداء بمهام خاصة بها، وهي أوثق. أما أثناء اللعب فالضغطة المتأخرة أكثر من نصف خطوة تبدو مبكرة، ولا شيء يختبر أقصى سرعة ممكنة للضغط.

## Plots

report-errors = الضغطات حسب خطأ التوقيت
    .what = بُعد كل ضغطة عن خطوتها، بعد طرح الإزاحة الزمنية.
    .window = امتد الهامش عادةً { $reach } في كل جهة.
    .misses =
        { $all ->
            [0] لم تخفق أي ضغطة.
           *[other] الإخفاقات: { $early } بالتبكير، و{ $late } بالتأخر.
        }
    .early = مبكر
    .axis = خطأ التوقيت، مللي ثانية
    .late = متأخر
    .below = أقل من { $time }
    .above = { $time } فأكثر
    .description =
        مدرّج تكراري لخطأ التوقيت في { $presses ->
            [zero] { $presses } ضغطة
            [one] ضغطة واحدة
            [two] ضغطتين
            [few] { $presses } ضغطات
            [many] { $presses } ضغطة
           *[other] { $presses } ضغطة
        }. يقع نصف القيم بين { $low } و{ $high }.
    .table = جدول خطأ التوقيت
report-change = من الجلسة { $first } إلى الجلسة { $last }، تغيّر التأخر من { $old_lateness } إلى { $new_lateness }، والتشتت من { $old_spread } إلى { $new_spread }، والضغطات الصائبة من { $old_hits } إلى { $new_hits }. وقد تختلف المراحل والإعدادات بين الجلسات.
    .none = يتطلب هذا جلستين من اللعب الموقوت، بينهما ساعة أو أكثر.
    .description = التأخر والتشتت في كل جلسة. الأرقام في الجدول التالي.
    .table = الجلسات
report-drift = التأخر خلال الجلسة { $session }
    .what = ازدياد تأخر الضغطات شيئًا فشيئًا قد يدل على التعب.
    .latest =
        يُعرض هنا آخر { $shown ->
            [zero] { $shown } جلسة
            [one] جلسة
            [two] جلستين
            [few] { $shown } جلسات
            [many] { $shown } جلسة
           *[other] { $shown } جلسة
        }، الأحدث أولًا.
    .session = الجلسة { $session }: { $label }
    .unknown = الضغطات أقل من أن تُظهر انجرافًا.
    .earlier = جاء الثلث الأخير من الضغطات أبكر من الثلث الأول بمقدار { $time }.
    .later = جاء الثلث الأخير من الضغطات متأخرًا عن الثلث الأول بمقدار { $time }.
    .axis = مدة اللعب، بالدقائق والثواني
    .description = التأخر خلال الجلسة { $session }، ضغطةً ضغطة. { $finding }
    .table = جدول الجلسة { $session }
report-lateness-axis = التأخر، مللي ثانية
report-key-hit = الضغطات الصائبة
report-key-miss = الإخفاقات
report-key-zero = الخطوة
report-key-window = الهامش المعتاد
report-key-dot = ضغطة صائبة
report-key-cross = إخفاق
report-key-trend = الوسيط
report-key-run = الجولات بالتناوب
report-key-lateness = التأخر
report-key-range = مقدار التشتت في كل جهة

## Ignored presses. A reason's id follows the words that a log has for it.

report-ignored = التلامسات المتجاهَلة، حسب السبب
    .none = لا توجد تلامسات مستبعَدة أو متجاهَلة.
    .some =
        تجاهلت اللعبة { $ignored } من أصل { $all ->
            [zero] { $all } تلامس
            [one] تلامس واحد
            [two] تلامسين
            [few] { $all } تلامسات
            [many] { $all } تلامسًا
           *[other] { $all } تلامس
        }. الضغطة المتجاهَلة لا تكلّف شيئًا.
report-no-reason = لم يُذكر سبب
report-reason-switch-bounce = { filtered-switch-bounce }
    .meaning = اهتز التلامس ضمن ضغطة واحدة.
report-reason-too-short = { filtered-too-short }
    .meaning = انتهى التلامس قبل انقضاء زمن القبول.
report-reason-cool-down = { filtered-cool-down }
    .meaning = جاء التلامس ضمن مهلة ما بعد القبول للضغطة السابقة.
report-reason-paused = { filtered-paused }
    .meaning = توقفت اللعبة مؤقتًا قبل أن يصبح التلامس ضغطة.
report-reason-counting-in = عدّ تمهيدي
    .meaning = جاءت الضغطة أثناء العدّ التمهيدي.
report-reason-step-already-used = خطوة مستخدمة
    .meaning = كانت ضغطة سابقة قد أصابت تلك الخطوة.
report-reason-stunned = دوخة
    .meaning = كانت الشخصية دائخة بعد ارتدادها عن درع.
report-reason-answer-already-missed = فات الجواب
    .meaning = كانت خطوة صحيحة من جواب النداء، لكن خطوة قبلها كانت قد فاتت.
report-reason-being-carried = نقل تلقائي
    .meaning = كانت إحدى ميزات المساعدة تحمل الشخصية.
report-reason-the-sound-slipped = تعثّر الصوت
    .meaning = كانت الضغطة ستُعدّ إخفاقًا، لكن الصوت تعثّر قبلها مباشرة.
report-reason-level-over = انتهت المرحلة
    .meaning = كانت المرحلة قد انتهت.
report-reason-too-soon-for-the-ball = قبل وقت الكرة
    .meaning = في خزنة، جاءت الضغطة قبل هامش الكرة.
report-reason-too-late-for-the-ball = بعد وقت الكرة
    .meaning = في خزنة، جاءت الضغطة بعد ضياع الكرة.
report-reason-no-ball-to-hit = لا كرة لضربها
    .meaning = في خزنة، لم تكن هناك كرة قرب المضرب.
report-reason-no-relic-lit = لا تحفة مضاءة
    .meaning = في ركن التحف، جاءت الضغطة قبل إضاءة التحفة الأولى.

## Rooms that hurt

report-rooms = غرف فيها ضرر أو إخفاقات
    .worst = أسوأ الغرف: { $shown } من { $all }
    .none = لم تسبّب أي غرفة ضررًا أو إخفاقًا.
    .unknown = لا تبيّن هذه السجلات مكان كل ضغطة.
    .causes = يأتي الضرر من درع مرفوع أو من فخ. ويُنسب الإخفاق إلى الغرفة التي جرت محاولة دخولها.
    .of-logs = يُظهر السجل الارتدادات عن الدروع، لا ضرر الفخاخ.
    .room = { $title }، الغرفة{ "\u00A0" }{ $room }
report-holds-enemy = العدو «{ $name }»
report-holds-caller = العدو «{ $name }»، ويجب ترديد ندائه
report-holds-in-dark = { $what }، في الظلام
report-holds-in-hush = { $what }، بلا موسيقى
report-holds-trap = فخ
report-holds-gem = جوهرة
report-holds-spring = نطّاطة
report-holds-sign = لافتة
report-holds-vault = خزنة
report-holds-gate = بوابة
report-holds-shrine = ركن التحف
report-holds-exit = مخرج
report-holds-nothing = لا شيء

## Runs and their presses

report-runs = الجولات، الأقدم أولًا
report-numbered-run = { $run }. { $title }
report-of-run = الجولة { $run }: { $text }
report-result =
    .finished = { $stars } من 3 نجوم
    .unfinished = لم تكتمل
    .endless-over = الوصول إلى الغرفة { $room }
    .endless-left = المغادرة عند الغرفة { $room }
report-setting = { $label }: { $value }.
report-settings = الإعدادات، وكل تغيير فيها
    .when =
        { $leg ->
            [0] بدءًا من الجولة { $run }
           *[other] أثناء الجولة { $run }
        }
report-equipment = الأجهزة
report-latest-presses = كل ضغطة في الجولات الأخيرة
report-presses = كل ضغطة
    .aside = للحصول عليها كلها بصيغة CSV، يُضاف الخيار { "\u200E" }--presses إلى الأمر report.
    .all = ضغطات الجولة { $run }
    .first = الضغطات الأولى في الجولة { $run }: { $shown } من { $all }
report-verdict-hop = قفزة
report-verdict-strike = ضربة
report-verdict-bounce = ارتداد
report-verdict-early = مبكرة
report-verdict-late = متأخرة
report-verdict-return = ردّ الكرة
report-verdict-ignored = متجاهَلة
report-why =
    .untimed = بلا توقيت
    .shielded = داخل الهامش، لكن الدرع كان مرفوعًا
    .inside = داخل الهامش
    .outside = خارج الهامش

## The browser's start page

page-name = Beatcrawl
page-description = مغامرة إيقاعية في السراديب بزر واحد، لمن يلعبون بمفتاح واحد.
page-title-of-link = { $options } – { page-name }
page-loading = جارٍ التحميل…
page-starting = جارٍ البدء…
page-start = ضغطة على مفتاحك للبدء
page-start-with-screen-reader = البدء مع قارئ الشاشة
page-screen-reader-hint = لسماع اللعبة عبر قارئ الشاشة، يمكن الانتقال إلى الزر التالي.
page-open = فتح أغنية أو مرحلة أو ملف شخصي…
page-authors = صنع مراحل…
page-workshop = فتح الورشة
page-keys = أي زر يعمل عمل مفتاحك، حتى Tab. ولمغادرة اللعبة: Shift+Tab.
page-ready-to-open = كل شيء جاهز لفتح { $files }.
page-downloading = ما زال تنزيل { $file } جاريًا، وسيُفتح عند اكتماله.

## What keeps the game from running in a browser

page-try-again = ضغطة على مفتاحك للمحاولة من جديد
page-needs-javascript = تحتاج اللعبة إلى JavaScript، وهو معطّل في هذا المتصفح.
page-needs-newer-browser = هذا المتصفح أقدم من أن يشغّل اللعبة. يُرجى تحديثه أو تجربة متصفح آخر.
page-needs-https = تحتاج اللعبة إلى عنوان يبدأ بالبادئة https، وإلا منعت عنها المتصفحات الصوت.
page-needs-webgl = تحتاج اللعبة إلى WebGL2، وهو غير متوفر أو معطّل في هذا المتصفح. يُرجى تشغيل تسريع الرسوم في إعداداته، أو تجربة متصفح آخر.
page-not-downloaded = تعذّر تنزيل اللعبة. يُرجى التحقق من الشبكة.
page-not-loaded = تعذّر تحميل اللعبة. إن تكرر ذلك فيُرجى تجربة متصفح آخر. رسالة هذا المتصفح: { $cause }
page-stopped = توقفت اللعبة. المراحل المكتملة والإعدادات محفوظة.

## Files that the page cannot open

page-file-too-large = تعذّر فتح { $file }: حجمه أكبر من { $mib } ميبيبايت. يُرجى استخدام أغنية أقصر، أو حفظ الأغنية بصيغة MP3 أو Ogg.
page-file-one-too-many = لم يُفتح { $file }: حجمه مع الملفات الأخرى يتجاوز { $mib } ميبيبايت. يُرجى فتحه وحده.
page-file-unreadable = تعذّرت قراءة { $file }. إن كان مجلدًا فيُرجى فتح الملفات التي فيه. وإلا فيُرجى نسخه إلى هذا الجهاز وفتح النسخة.
page-link-elsewhere = تعذّر فتح { $file }: يجب أن تكون المرحلة على موقع اللعبة نفسه. يُرجى تنزيلها وسحبها إلى اللعبة.
page-link-refused = تعذّر فتح { $file }: ردّ الموقع بالخطأ { $status }. يُرجى التحقق من الرابط أو طلب رابط جديد.
page-link-unreachable = تعذّر تنزيل { $file }. يُرجى التحقق من الشبكة وإعادة تحميل الصفحة. إن سبق لك فتحه فهو في «مراحلك».
page-feed-unreachable = لا تستطيع هذه الصفحة جلب { $address }. يُرجى تنزيل الموجز وفتح ملفه.

## The browser's storage

page-storage-full = مساحة تخزين هذا المتصفح ممتلئة، لذلك لم تُحفظ أحدث تسجيلاتك ومراحلك بعد. يُرجى حذف تسجيلات أو مراحل، أو إخلاء مساحة على هذا الجهاز. وستواصل اللعبة المحاولة.
page-storage-refused = هذا المتصفح لا يسمح للعبة بحفظ التسجيلات والمراحل. يُرجى السماح لهذا الموقع بتخزين البيانات، أو الخروج من التصفح الخاص. وستواصل اللعبة المحاولة.

## Long lists

list-range = من { $first } إلى { $last }
list-half-done = في منتصفها
levels-count =
    { $count ->
        [zero] لا عناصر
        [one] عنصر واحد
        [two] عنصران
        [few] { $count } عناصر
        [many] { $count } عنصرًا
       *[other] { $count } عنصر
    }
levels-challenges = التحديات
    .hint = «بلا نهاية»، والزعيم الأخير، والمرحلة الكلاسيكية.

## Two switches

value-two_switch = مفتاحان
scan-two-switches = مفتاح ينقل، والآخر يختار.
teaching = تعريف المفتاحين
    .hint = للعب معًا، أو للقوائم بمفتاحين، إن لم يكن مفتاحاك من النوع المعتاد.
    .first = لنضغط المفتاح الأول. هو للتنقل في القوائم.
    .second = والآن لنضغط المفتاح الثاني. هو للاختيار في القوائم.
    .same = هذا هو المفتاح الأول. لنضغط الآخر.
    .lapse = بقي مفتاحاك كما كانا.
teaching-menus = استخدام مفتاحين من عندي
    .hint = نضغط مفتاح التنقل، ثم مفتاح الاختيار.
teaching-question = هل يعملان؟
    .text = التنقل بالمفتاح الأول، والاختيار بالثاني.
    .no = تراجع
    .yes = تثبيتهما

## Hiding items

hiding = اختيار ما يظهر
    .hint = للمرافقين: إبقاء العناصر التي يحتاج إليها من يلعب فقط.
    .text = يبقى في القائمة الأولى دائمًا طريق إلى كل العناصر.
    .title = القائمة الأولى
    .shown = ظاهر
    .hidden = مخفي
hiding-all = إخفاء الكل
    .done = كل شيء مخفي. يمكنك الآن اختيار ما يظهر.
hiding-none = إظهار الكل
    .done = كل شيء ظاهر.
title-helpers = للمرافقين
title-helpers-question = فتح القائمة كاملة؟
    .text = فيها العناصر المخفية.
    .no = لا
    .yes = نعم

## Faces

profiles-face = تغيير صورتي

## A zone's name, and what it teaches

words-the-cellar-d27f16 = القبو
words-the-cellar-c4bdcd = نقفز مع الإيقاع، ونضرب حين ينزل الدرع.

## A zone's name, and what it teaches

words-the-grotto-d29efc = المغارة
words-the-grotto-06d345 = الجواهر والنطّاطات تكافئ من ينتظر.

## A zone's name, and what it teaches

words-the-forge-c44ef3 = ورشة الحدّاد
words-the-forge-3019b7 = الفخاخ لا تترك مكانًا للوقوف. لنخطط للعبور.

## A zone's name, and what it teaches

words-the-belfry-274cf9 = برج الأجراس
words-the-belfry-d01951 = السلاسل جمل موسيقية. لنعزفها حتى آخرها.

## A zone's name, and what it teaches

words-the-throne-f18241 = العرش
words-the-throne-973380 = كل شيء معًا، بسرعة تتغير.

## A zone's name, and what it teaches

words-the-cellar-by-night-28774f = القبو ليلًا
words-the-cellar-by-night-dccdb1 = نخطو بين النبضات، ونتمايل.

## A zone's name, and what it teaches

words-the-grotto-by-night-fc8991 = المغارة ليلًا
words-the-grotto-by-night-64adf8 = ثلاث خطوات في كل نبضة، ثم تنطفئ الأنوار.

## A zone's name, and what it teaches

words-the-forge-by-night-c8520f = ورشة الحدّاد ليلًا
words-the-forge-by-night-80fd01 = خطوات سريعة، وسكون نعدّ خلاله.

## A zone's name, and what it teaches

words-the-belfry-by-night-46cf6f = برج الأجراس ليلًا
words-the-belfry-by-night-0a795c = إيقاعات تترنّح وتنقلب وتنزلق.

## A zone's name, and what it teaches

words-the-throne-by-night-4f3ccf = العرش ليلًا
words-the-throne-by-night-04dc65 = أصعب الإيقاعات على الإطلاق.

## The level Setting Out

words-setting-out-9263cb = هيا ننطلق
words-setting-out-6d0960 = لنبحث عن النبض. لا شيء هنا يؤذيك.
words-setting-out-1523b7 = لنجمع الجواهر! نضغط حين تكون النقطة الكبيرة في الحلقة.
words-setting-out-ff77e3 = الهلام طري. لنقفز عليه!
words-setting-out-08974d = لنضرب المهلبية أربع مرات.
words-setting-out-8abc5a = بعض الجواهر تظهر وتختفي. لننتظر حتى تلمع.

## The level Shields Up

words-shields-up-1f96a9 = ارفعوا الدروع
words-shields-up-0e7f8b = الوحش الأصفر يحتمي في خطوة من كل أربع. ثلاث قفزات ثم سكتة.
words-shields-up-896b40 = نضغط حين ينزل الدرع. لا بأس بالانتظار.

## The level On the One

words-on-the-one-3d2221 = على الواحدة
words-on-the-one-dd2ae4 = الوحش البنفسجي لا يُنزل درعه إلا في أول خطوة من أربع. نصل، ننتظر، نضرب.
words-on-the-one-17d2ce = درع هذا الوحش ينزل بعد وقت. صبرًا، صبرًا، صبرًا، هيا!

## The level Left, Right

words-left--right-1176b0 = يسار، يمين
words-left--right-194c31 = الجنود يُنزلون الدرع عند واحد وثلاثة، والخفافيش عند اثنين وأربعة. لنبدّل القدم.
words-left--right-dcb7e4 = دروع هذه الوحوش تنزل، ترتفع، تنزل، ترتفع.

## The level Knock, Knock

words-knock--knock-f0cafc = طق، طق
words-knock--knock-bd9a81 = نستمع إلى الطَّرْق، ثم نطرق مثله.
words-knock--knock-eb0e60 = هو يطرق، ثم يستمع. لنطرق مثله.

## The level The Cellarer

words-the-cellarer-972f12 = أمين القبو
words-the-cellarer-5f7ea8 = يعرف كل دفاعات القبو، ويبدّل دفاعه بعد كل ضربة.
words-the-cellarer-39d324 = بعض الوحوش تتغير حين نضربها.

## The level Glimmer

words-glimmer-4d60af = بريق
words-glimmer-1fedc3 = لكل جوهرة لحظتها. ومعظمها يستحق الانتظار.
words-glimmer-b474e1 = الجواهر تعطيك نقاطًا. لننتظر حتى تلمع.
words-glimmer-03d96c = من يضرب درع الشبح يشعر بالدوخة.

## The level Leapfrog

words-leapfrog-a2ba83 = نطّة الضفدع
words-leapfrog-9b61d4 = النطّاطات تقذفك فوق المتاعب، وأحيانًا فوق الكنوز.
words-leapfrog-284cdb = لنقفز على النطّاطة حين تكون جاهزة، ونطير!
words-leapfrog-81f8ee = قد تطير بك النطّاطة فوق الجواهر أيضًا.

## The level Toadstool Waltz

words-toadstool-waltz-87b770 = فالس عش الغراب
words-toadstool-waltz-6651fb = ثلاث نبضات في المازورة. نضرب عند واحد، وندور عند اثنين وثلاثة.
words-toadstool-waltz-2063b1 = لنعدّ: واحد، اثنان، ثلاثة.

## The level Crab Walk

words-crab-walk-9f5300 = مشية السلطعون
words-crab-walk-9487bb = طويلة، طويلة، قصيرة. السلطعون يعدّ ثلاثة، ثلاثة، اثنين.
words-crab-walk-d4668b = درع السلطعون ينزل بهذا الإيقاع: طويلة، طويلة، قصيرة.

## The level Mother of Pearl

words-mother-of-pearl-e1e3ea = أم اللآلئ
words-mother-of-pearl-585743 = ملكة البركة تحرس لآلئها ثلاثًا ثلاثًا واثنتين اثنتين.

## The level Hot Plates

words-hot-plates-7f8e52 = على صفيح ساخن
words-hot-plates-e3ca3d = الأرض تلسع. لنعبر وهي باردة، بلا إبطاء.
words-hot-plates-f91f20 = الفخاخ تؤذي. لا وقوف عليها!

## The level Conveyor

words-conveyor-55c50b = الحزام المتحرك
words-conveyor-191785 = بقعة باردة تسير على الحزام. لنصعد معها، ونواصل السير.
words-conveyor-319c0e = لننتظر الوقت المناسب. ثم نواصل بلا توقف!

## The level Run-Up

words-run-up-5d5efb = الانطلاقة
words-run-up-56a18d = لا مكان آمنًا للانتظار قرب هؤلاء الحراس. لنخطط للعبور قبل أن نبدأ.
words-run-up-3e61ba = هيا نصل إلى الوحش لحظة نزول درعه.

## The level Five Against Four

words-five-against-four-3ac575 = خمسة ضد أربعة
words-five-against-four-420879 = التروس تدور على خمس عدّات، فتنزاح فتحاتها عبر المازورة.
words-five-against-four-98549b = عند العجلة نعدّ إلى خمسة. العجلة المغلقة تقذفك إلى الخلف.

## The level The Smith

words-the-smith-406890 = الحدّاد
words-the-smith-02ccaa = دقّة، دقّة، سكتة. صبيانه يقاتلون عبر الجمر، وهو يقذفك إلى الخلف.

## The level Three Strokes

words-three-strokes-51265c = ثلاث دقّات
words-three-strokes-c246b6 = يجب قرع الجرس حتى النهاية. إن فاتت دقّة بدأ من جديد.
words-three-strokes-b6ae16 = لنضرب الجرس كلما انفتح، وإلا بدأ من جديد.

## The level Moonlight

words-moonlight-41f756 = ضوء القمر
words-moonlight-c8c587 = ست نبضات: ثلاث وثلاث، ثم اثنتان واثنتان واثنتان. والقمر يعزف الطريقتين.

## The level Ringing the Changes

words-ringing-the-changes-e01b56 = لكل جرس نغمة
words-ringing-the-changes-6d83ff = لكل قارع إيقاعه الخاص. نسمعه إلى آخره، ثم نردّده.

## The level Seven Stars

words-seven-stars-8d0b59 = نجوم الثريا السبع
words-seven-stars-df7037 = السبعات والتسعات تنزاح عبر المازورة. لنتبع العدو، لا الطبل.
words-seven-stars-a74c03 = النجوم تعدّ اثنين، اثنين، ثلاثة.

## The level The Great Bell

words-the-great-bell-c30c51 = الجرس الكبير
words-the-great-bell-572f4a = يرنّ للأرباع، ثم يدقّ للساعة. لنلحق بكل دقّة.

## The level Quick March

words-quick-march-a3cb68 = الخطوة السريعة
words-quick-march-2f83fb = طبل الحرس يزداد سرعة كل ثماني مازورات.
words-quick-march-847aa1 = الموسيقى تسرع. لنلحق بها!

## The level Stop Time

words-stop-time-ffc368 = حبس الأنفاس
words-stop-time-8eca05 = الجماجم تنفتح مرتين، ثم تحبس أنفاسها. والفرقة كذلك.
words-stop-time-76b5ad = الجماجم تبقى مغلقة طويلًا. لننتظرها.

## The level The Treasury

words-the-treasury-260bda = بيت الكنوز
words-the-treasury-721927 = كل نطّاطة تتخطى كنزًا، ولكل كنز حارس. والخيار لك.

## The level The Long Stair

words-the-long-stair-cf2072 = السلّم الطويل
words-the-long-stair-8d0216 = برج عند كل طابق. كل ضربة تختصر الانتظار إلى النصف، والصعود يتسارع.
words-the-long-stair-bda696 = كلما ضربنا البرج، انفتح مرات أكثر.

## The level The Usurper

words-the-usurper-6a2c6c = سارق العرش
words-the-usurper-1b055e = خلف الملوك القدامى يجلس من سرق إيقاعًا من كل قاعة.
words-the-usurper-c30352 = لنضرب الملك خمس مرات، دون أن يفوتنا دور!

## The level Tiptoe

words-tiptoe-03ac37 = على أطراف الأصابع
words-tiptoe-e819e2 = نخطو بين النبضات، ولا نوقظ أحدًا.

## The level Soft Shoe

words-soft-shoe-263c7e = الخفّ الراقص
words-soft-shoe-c4b94d = مشية متمايلة: طويلة، قصيرة، طويلة، قصيرة.

## The level The Bandleader

words-the-bandleader-e7fe7f = قائد الفرقة
words-the-bandleader-ef0979 = رقصة تشارلستون: واحدة على النبضة، وأخرى تأتي مبكرة.

## The level Three Drips

words-three-drips-5b12d7 = ثلاث قطرات
words-three-drips-1858c0 = ثلاثيات: ثلاث خطوات متساوية في كل نبضة.

## The level Echo Pool

words-echo-pool-0c34eb = بركة الصدى
words-echo-pool-e726e0 = كل نداء يزيد نغمة. لنردّده كاملًا.

## The level The Two Tides

words-the-two-tides-be13c1 = المدّ والجزر
words-the-two-tides-a1b730 = ثلاثة ضد اثنين. نعزف هذا، ثم ذاك، ثم الاثنين معًا.

## The level Iron Horse

words-iron-horse-1bd2f7 = الحصان الحديدي
words-iron-horse-5313cc = ركض الخيل: خطوتان سريعتان تسبقان كل نبضة.

## The level Cold Furnace

words-cold-furnace-0059c0 = الفرن البارد
words-cold-furnace-2524df = النبضة الأولى غائبة. لنعدّها في سرّنا.

## The level The Trip Hammer

words-the-trip-hammer-1bd477 = المطرقة الجبارة
words-the-trip-hammer-4c7ee6 = أربع دقّات في زمن ثلاث نبضات.

## The level The Limping Clock

words-the-limping-clock-f72f86 = الساعة المترنّحة
words-the-limping-clock-2121af = خمس نبضات في المازورة: طويلة، طويلة، قصيرة، قصيرة.

## The level Looking Glass

words-looking-glass-8890ea = عبر المرآة
words-looking-glass-04ec55 = نعزف كل إيقاع من أوله، ثم من آخره.

## The level The Clockmaker

words-the-clockmaker-f8d028 = الساعاتي
words-the-clockmaker-3905a8 = إيقاع واحد، يتأخر خطوة في كل مرة.

## The level Masquerade

words-masquerade-172379 = حفلة الأقنعة
words-masquerade-f95617 = نمط أجراس من سبع دقّات في اثنتي عشرة خطوة.

## The level Third Time

words-third-time-bf259d = الثالثة ثابتة
words-third-time-243215 = نعزفه ثلاث مرات، ونهبط على النبضة الأولى.

## The level The Sleepless Queen

words-the-sleepless-queen-8bd156 = الملكة التي لا تنام
words-the-sleepless-queen-990b3e = تهويدتها تتضاعف سرعتها، ثم تتضاعف من جديد.

## The level Classic

words-classic-bf65e2 = الكلاسيكية
words-classic-36802e = ممر لعبة To the Beat: تسعة أعداء، ولا شيء غيرهم في طريقك.

## The level Warm-up

words-warm-up-73dfa2 = إحماء
words-warm-up-10fea2 = نجمتك الأولى في انتظارك.
words-warm-up-e234b0 = هيا نضغط لنقفز على الهلام!

## Kinds of enemy, as the report names them

words-enemy-82ff89 = قائد الفرقة
words-enemy-011086 = خفاش
words-enemy-a4d24a = خنفساء
words-enemy-f25ae9 = جرس
words-enemy-2f16cf = الأزرق
words-enemy-9a5bd0 = الزعيم
words-enemy-59368d = أمين القبو
words-enemy-1663d4 = تشارلستون
words-enemy-e944d1 = جرس رنّان
words-enemy-a70a60 = محارة
words-enemy-95deb1 = الساعاتي
words-enemy-cdfc0d = ترس
words-enemy-a4e0b0 = مذنّب
words-enemy-dc27f1 = صانع البراميل
words-enemy-513aa2 = سلطعون
words-enemy-0df6ca = جدجد
words-enemy-54eed4 = صدى
words-enemy-788329 = جمرة
words-enemy-5e7688 = يراعة
words-enemy-7bd1fd = شبح
words-enemy-db6552 = الجرس الكبير
words-enemy-7e0a0a = هابانيرا
words-enemy-4c4b78 = مطرقة
words-enemy-00e66e = جرس يدوي
words-enemy-0b1343 = دقّة الساعة
words-enemy-489ac9 = مهرّج
words-enemy-64a7e8 = ملك
words-enemy-148ec9 = جندي
words-enemy-979b6d = مقلّد
words-enemy-4cb431 = قمر
words-enemy-5547cc = عثّة
words-enemy-0147e9 = أم اللآلئ
words-enemy-ad8588 = سمندل
words-enemy-387029 = بومة
words-enemy-a241d3 = ببغاء
words-enemy-bf563f = طيف
words-enemy-f1e2d5 = صبي المطبخ
words-enemy-8e3ccc = مهلبية
words-enemy-64cc40 = فطر نفّاث
words-enemy-5d4b23 = البنفسجي
words-enemy-35c20f = دقّة الربع
words-enemy-70ba9e = ملكة
words-enemy-95bd1c = جمجمة
words-enemy-4ee63f = الحدّاد
words-enemy-34cbb9 = عنكبوت
words-enemy-53263f = نجمة
words-enemy-73dbba = صبي الحدّاد
words-enemy-a6fbdd = مدّ
words-enemy-7f1fd2 = علجوم
words-enemy-bc79de = عش الغراب
words-enemy-7e9cf7 = برج
words-enemy-dff897 = الجرس الحاد
words-enemy-acb443 = الدقّتان الأخيرتان
words-enemy-f5099b = سارق العرش
words-enemy-80631f = وميض
words-enemy-dfeab6 = الأصفر
