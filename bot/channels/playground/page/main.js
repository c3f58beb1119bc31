import { Group, Phone } from "./panes.js";
import { setClock, tick } from "./post.js";
import { post, watch } from "./server.js";
import { Tabs } from "./tabs.js";

const [room, rail, guide, solo, friend, away] = ["room", "phones", "guide", "solo", "friend", "away"].map((id) =>
  document.getElementById(id),
);
const tabs = new Tabs(document.getElementById("tabs"));
const group = new Group(openPrivateChat);
const phones = new Map();
let loaded = false;
let names = "";
let groupPosts = [];

function openPrivateChat(id, code) {
  tabs.open(id);
  return phones.get(id).say(`/start ${code}`.trim());
}

function meet(person) {
  if (!phones.has(person.id)) {
    phones.set(person.id, new Phone(person.id, openPrivateChat));
    guide.before(phones.get(person.id).node);
  }
  phones.get(person.id).meet(person);
  group.meet(person);
  tabs.put(phones.get(person.id), person.name);
}

async function addPerson() {
  try {
    const person = await post("people");
    meet(person);
    group.speakAs(person.id);
    tabs.open(person.id);
  } catch (error) {
    (phones.get(tabs.front) ?? group).toast(error.message);
  }
}

function update({ now, people, places, chats }) {
  // The server came back on another database.
  if (people.length < JSON.parse(names || "[]").length) return location.reload();
  setClock(now);
  const renamed = names !== JSON.stringify(people);
  if (renamed) people.forEach(meet);
  names = JSON.stringify(people);
  groupPosts = chats.group ?? groupPosts;
  for (const [id, posts] of Object.entries(renamed ? { ...chats, group: groupPosts } : chats)) {
    const buzzes = (phones.get(id) ?? group).show(posts, (author) => phones.get(author).name);
    if (loaded) tabs.buzz(id, buzzes);
  }
  solo.disabled = !people.length;
  friend.disabled = people.length >= places;
  guide.hidden = people.length > 2;
  if (!loaded && people.length) tabs.reopen(people[0].id);
  if (!loaded && !people.length) addPerson();
  loaded = true;
}

solo.onclick = () => {
  const phone = phones.get(tabs.front) ?? phones.get(group.speaker());
  tabs.open(phone.id);
  phone.say("/solo");
};
friend.onclick = guide.querySelector("button").onclick = addPerson;
// So that "Play the computer" deals to the phone that was last used.
for (const kind of ["click", "input"]) {
  rail.addEventListener(kind, ({ target }) => target.closest(".phone") && tabs.open(target.closest(".phone").id), true);
}

room.prepend(group.node);
tabs.put(group, "Group");
tabs.front = "group";
setInterval(() => document.querySelectorAll(".countdown").forEach(tick), 10000);
watch(update, (isAway) => (away.hidden = !isAway));
