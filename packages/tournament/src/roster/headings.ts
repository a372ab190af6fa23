import { fold } from '../text.ts';
import type { RosterField } from './types.ts';

const PERSON = '(?:student|pupil|player|child|kid|member|participant|learner|entrant|competitor|camper|legal)s?';
const NAME = 'names?';
const RATING = '(?:ratings?|elo|rtn?g|elorating|ratingelo|elozahl|реитинг|эло|(?:ال)?تصنيف)';
const INTERNATIONAL = '(?:fide|intl?|international|i|фиде)';
const NATIONAL =
  '(?:uscf|us|uschess|ecf|cfc|fqe|acf|nzcf|icu|knsb|kbsb|frbe|ffe|fsi|feda|fpx|cbx|nwsrs|cxr|' +
  'club|national|nationale|nacional|nazionale|nat|nac|naz|n|loc|local|regular|reg|нац|фшр)';
const STANDARD = '(?:standard|std|classical|regular|reg|otb)?';

/**
 * The headings of each field, best first, in lower case with nothing but letters (and in Arabic, no hamza on them). A heading must match whole, so that
 * "Parent name" is not the name and a child called "Player 1" is not a heading. Words that are also somebody's name
 * belong in `keywords.ts`, since they must not make a row the header.
 */
const HEADINGS: Record<RosterField, readonly string[]> = {
  name: [
    `(?:${PERSON})?(?:full|complete)${NAME}|${PERSON}${NAME}|${NAME}of(?:the)?${PERSON}|` +
      '(?:spieler|schuler|teilnehmer|spelers?|deelnemers?|spiller|spelar)(?:name|naam|navn|namn)',
    `(?:first|given)(?:name)?(?:and)?(?:last|sur|family)name|(?:last|sur|family)(?:name)?(?:and)?(?:first|given)(?:name)?`,
    'nomcomplet|nom(?:et)?prenoms?|prenom(?:et)?nom|nombrecompleto|nombresy?apellidos?|nombrey?apellidos?|' +
      'apellidos?y?nombres?|nomecompleto|cognomee?nome|nomee?cognome|(?:nach)?name(?:und)?vorname|vorundnachname|' +
      'vorname(?:und)?(?:nach)?name|volledigenaam|nazwiskoi?imie|imiei?nazwisko|prijmenia?jmeno|jmenoa?prijmeni|' +
      'priezviskoa?meno|menoa?priezvisko|imei(?:n)?prezime|prezimei?ime|nume(?:si)?prenume|adi?soyadi?|' +
      'фио|піб|фамилияи?имя(?:отчество)?|имяи?фамилия|ονοματεπωνυμο|' +
      '(?:ال)?اسم(?:الكامل|الثلاثي|الرباعي|الطالبة?|التلميذة?|اللاعبة?)',
    `${NAME}|nom|nombres?|nome|naam|navn|namn|nafn|nimi|jmeno|nume|имя|імя|име|ονομα|姓名|氏名|名前|이름|성명|(?:ال)?اسم|שם`,
    `${PERSON}|children|person|who|schuler(?:in)?|spieler(?:in)?|teilnehmer(?:in)?|kind|eleves?|joueurs?|enfant`,
    'alumn[oa]s?|estudiante|jugadora?|jogadora?|aluno|giocatore|leerling|speler|deelnemer|elev|spiller|spelare|' +
      'pelaaja|zawodnik|hrac|igrac|jatekos|jucator|sporcu|участник|игрок|الطالبة?|التلميذة?|اللاعبة?|displayname|yourname',
  ],
  firstName: [
    `(?:${PERSON})?(?:(?:first|given|fore|christian)${NAME}|first|given|fname)`,
    'vorname|prenoms?|voornaam|roepnaam|fornavn|fornamn|etunimi|eesnimi|imie|krestnijmeno|keresztnev|utonev|' +
      'prenume|vardas|primeironome|nombredepila|الاسمالاول|preferred(?:first)?name',
  ],
  middleName: ['tussenvoegsels?'],
  lastName: [
    `(?:${PERSON})?(?:(?:last|family|sur|second)${NAME}|last|lname)`,
    'nachname|familienname|zuname|nomdefamille|(?:primer|segundo|1er|2o)?apellidos?(?:[12]|[pm]aterno)?|cognoms?|' +
      'cognome|sobrenome|apelido|achternaam|familienaam|ef?t+ernavn|efternamn|sukunimi|perekonnanimi|nazwisko|' +
      'prijmeni|priezvisko|prezime|priimek|vezeteknev|csaladnev|numedefamilie|soyadi?|pavarde|uzvards|' +
      'фамилия|прізвище|презиме|επωνυμο|اسمالعايلة|اسمالاسرة|الاسمالاخير|الكنية',
    'lastinitial|initial',
  ],
  rating: [
    `(?:${PERSON}|current|chess|start(?:ing)?|standard|std|s|pre)?${RATING}`,
    `${INTERNATIONAL}${STANDARD}${RATING}|${RATING}${INTERNATIONAL}`,
    `${NATIONAL}${STANDARD}(?:${RATING}|grade)|${RATING}${NATIONAL}|dwz|twz|nwz`,
    'fide|uscf|uschess|ecf|cfc|knsb|nwsrs|wertung(?:szahl)?|classement',
    `(?:rapid|blitz|quick|online|lichess|chesskid|chesscom|est(?:imated)?|[rbq])${RATING}`,
    'grade|grading|strength|ranking',
  ],
  born: [
    `(?:${PERSON})?(?:dob|born(?:on|in)?|birth(?:date|day|year)?|(?:date|year)(?:of)?birth|yob|bday|bdate|byear)`,
    'geburts(?:datum|tag|jahr)|geb(?:oren|datum|dat|jahr)?|jahrgang|(?:datede|anneede)?naissance|ne+le|geboorte(?:datum|jaar)',
    '(?:fecha|ano|anno|data|f)?(?:de|di)?(?:nacimiento|nascimento|nascita)|fodselsdato|fodelsedatum|syntymaaika|' +
      '(?:data|rok)urodzenia|(?:datum|rok)naro[zd]eni[ae]?|szuletesi(?:datum|ido|ev)|(?:дата|год)рождения|(?:تاريخ|سنة)?الميلاد',
    'year',
  ],
  age: [
    `(?:${PERSON}|current)?age(?:in)?(?:years|yrs)?|yearsold|alter|edad|idade|eta|leeftijd|alder|wiek|eletkor|возраст|العمر|السن`,
    'age(?:or)?(?:dob|born|birth(?:date|day)|dateofbirth)|(?:dob|born|birth(?:date|day)|dateofbirth)(?:or)?age',
  ],
  group: [
    '(?:chess|club|playing)?group(?:name)?|gruppe|groupe|grupo|gruppo|groep|grupp|grupa|skupina|csoport|группа|(?:ال)?مجموعة',
    'section|division|game|variant|plays|activity|seccion|القسم',
    'level|category|categorie|categoria',
    'class(?:room|name)?|form|homeroom|klasse|classe|clase|klas|klasa|trida|turma|класс|الصف|الفصل',
  ],
  family: [
    'family(?:id|group|code|key)?|household|siblings?(?:group)?|familie|famille|familia|famiglia|gezin|العايلة|الاسرة',
  ],
  school: [
    'school(?:name)?|schule|ecole|escuela|colegio|escola|scuola|skole|skola|szkola|iskola|koulu|школа|(?:ال)?مدرسة',
    '(?:club|team)(?:name|city)?|school(?:or)?(?:club|team)|(?:club|team)(?:or)?school|verein(?:sname|ort)?|equipe|' +
      'equipo|clube|circolo|vereniging|klubb?|oddil|клуб|clubciudad|clubville|clubecidade|النادي|الفريق',
  ],
  ageGroup: [
    'age(?:group|category|cat|band|bracket|section|division|class|range)|altersklasse|ak|categoriedage|categoriadeedad|الفية(?:العمرية)?',
  ],
  fideId: [
    '(?:fide|фиде)(?:id|no|nr|num|number|nummer|code|kod|pin|idnumber)|(?:id|no|nr|n|num|numero|code|codigo|identifiant|kod|код|رقم)(?:de)?(?:fide|фиде)',
  ],
  title: ['(?:fide|chess|schach)?(?:title|titel|titre|titulo|titolo|tytul|titul)|tit|звание|اللقبالشطرنجي', 'wtit'],
  federation: [
    '(?:fide)?(?:fed|federation|foderation|federacion|federacao|federazione|federatie|federacja|federace)|фед|федерация|الاتحاد',
    'country|nation|nationality',
  ],
  sex: ['sex|gender|geschlecht|sexe|sexo|sesso|genero|geslacht|kjonn|sukupuoli|plec|pohlavi|cinsiyet|пол|الجنس|النوع'],
};

/** Columns that lists often have and we do not keep. They still show that a row is the header. */
const OTHER_HEADINGS = new RegExp(
  `^(?:(?:${PERSON}|uscf|ecf)?(?:id|no|nr|num|number|idnumber)|e?mail(?:address)?|phone|notes?|comments?|paid|` +
    'address|teacher|(?:parent|guardian)s?(?:name|email|phone)?|date|timestamp|middlename|rk|rank|sno|snr|pts|points|' +
    'status|zeitstempel|horodateur|marcatemporal|tijdstempel|zweitervorname|deuxiemeprenom|segundonombre|الاسمالاوسط|الرقم|ملاحظات)$',
);

const PATTERNS = Object.entries(HEADINGS).flatMap(([field, patterns]) =>
  patterns.map((pattern, rank) => ({ field: field as RosterField, rank, pattern: new RegExp(`^(?:${pattern})$`) })),
);

/** A lower `rank` wins when two columns claim one field. */
export type Heading = { readonly field: RosterField; readonly rank: number };

/** Ratings up to this rank are for ordinary games, so one may stand in where a player lacks another. */
export const LAST_STANDARD_RATING = 3;

const STROKED: Readonly<Record<string, string>> = { ø: 'o', ł: 'l', ı: 'i', đ: 'd' };

/** In lower case, without accents or strokes. */
export function plainWords(text: string): string {
  return fold(text)
    .replace(/[øłıđ]/g, (letter) => STROKED[letter]!)
    .normalize();
}

function lettersOf(text: string): string {
  return plainWords(text)
    .replace(/\([^()]*\)|\[[^[\]]*\]|\b(dd|mm|yyyy)([./-](dd|mm|yy|yyyy)){2}\b/g, '')
    .replace(/[^\p{L}\d]/gu, '');
}

export function parseHeading(text: string): Heading | undefined {
  const letters = lettersOf(text);
  const find = (key: string): Heading | undefined => PATTERNS.find(({ pattern }) => pattern.test(key));
  // A rating or an age may be dated, as in "Rating Sep 2026" or "Age on 1 January".
  const dated = /^(rating|elo|age)(?:on|at|asof|asat|\d|[a-z]{3,9}\d{4}$)/.exec(letters)?.[1];
  // "Name (first)" keeps its meaning in the brackets.
  const part = /name ?[([:-] ?(first|last)(?: name)?\W*$/.exec(fold(text))?.[1];
  const whole = find(letters);
  return (part && (whole || /^name/.test(letters)) ? find(part) : whole) ?? (dated ? find(dated) : undefined);
}

export function isHeading(text: string): boolean {
  return text.length < 80 && (parseHeading(text) !== undefined || OTHER_HEADINGS.test(lettersOf(text)));
}

export function isNameField(field: RosterField | null | undefined): boolean {
  return field === 'name' || field === 'firstName' || field === 'lastName';
}
