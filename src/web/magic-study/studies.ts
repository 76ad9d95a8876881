export default [
  {
    title: "Paying for magic",
    about: "Power Points, No Power Points and Drain side by side, for each Rank and cost and over a day of fights.",
    address: "/magic-study",
  },
];
